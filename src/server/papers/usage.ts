// What deleting a paper or a question would touch, for the dialog that asks first.
import { and, count, eq, gt, isNotNull, isNull, type SQL } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { assessments, attempts, drafts } from '../platform/db/schema/assessments.ts';
import { answers, submissions } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { questionTally } from './queries.ts';
import type { QuestionRow } from './views.ts';

const liveOnPaper = (paperId: number) => and(eq(assessments.paperId, paperId), isNull(assessments.deletedAt));
const isUnfinished = and(isNull(attempts.submittedAt), isNull(attempts.expiredAt));

async function countUnfinished(db: Db, paperId: number, condition: SQL | undefined) {
  const rows = await db
    .select({ total: count() })
    .from(attempts)
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .where(and(liveOnPaper(paperId), isUnfinished, condition));
  return theRow(rows).total;
}

export const paperUsage = async (db: Db, paperId: number) => ({
  questions: (await questionTally(db, paperId)).total,
  assessments: await db.$count(assessments, and(liveOnPaper(paperId), eq(assessments.kind, 'assigned'))),
  writing: await countUnfinished(db, paperId, isNotNull(attempts.startedAt)),
  submissions: await db.$count(submissions, eq(submissions.paperId, paperId)),
});

export async function questionUsage(db: Db, { id, paperId }: QuestionRow) {
  const draftRows = await db
    .select({ total: count() })
    .from(drafts)
    .innerJoin(attempts, eq(attempts.id, drafts.attemptId))
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .where(and(liveOnPaper(paperId), isUnfinished, eq(drafts.questionId, id), gt(drafts.characters, 0)));
  return {
    assigned: await countUnfinished(db, paperId, eq(assessments.kind, 'assigned')),
    drafts: theRow(draftRows).total,
    answers: await db.$count(answers, eq(answers.questionId, id)),
  };
}
