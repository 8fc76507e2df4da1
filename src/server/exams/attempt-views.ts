import { and, asc, eq, inArray, isNull, or } from 'drizzle-orm';
import { questionView } from '../papers/views.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { drafts } from '../platform/db/schema/assessments.ts';
import { questions } from '../platform/db/schema/papers.ts';
import type { Actor } from '../platform/sessions.ts';
import type { AssessmentRow } from './assessment-queries.ts';
import { studentAssessmentView } from './assessment-views.ts';
import { durationOf, opensLater } from './deadline.ts';
import { draftColumns } from './drafts.ts';
import { withPhotographed } from './photo-queries.ts';
import { originOf } from './rewrite-queries.ts';
import { questionsAsSubmitted, snapshotView } from './snapshots.ts';
import { isPaperSealed } from './start-attempt.ts';
import { answerTextsOf } from './submission-queries.ts';

async function submittedWork(db: Db, submissionId: number) {
  return {
    questions: await questionsAsSubmitted(db, submissionId),
    submitted_answers: await answerTextsOf(db, submissionId),
    drafts: [],
  };
}

/** A deleted question stays for a student who has written something on it. */
async function workInProgress(db: Db, { assessment, attempt, paper }: AssessmentRow) {
  const saved = attempt
    ? await db.select(draftColumns).from(drafts).where(eq(drafts.attemptId, attempt.id)).orderBy(drafts.questionId)
    : [];
  if (assessment.kind === 'rewrite') {
    const { snapshot } = await originOf(db, assessment.id);
    return { questions: [snapshotView(snapshot, paper.id)], submitted_answers: [], drafts: saved };
  }
  const texts = saved.filter(({ content }) => content.trim() !== '');
  const written = (attempt ? await withPhotographed(db, attempt.id, texts) : []).map((answer) => answer.question_id);
  const rows = await db
    .select()
    .from(questions)
    .where(and(eq(questions.paperId, paper.id), or(isNull(questions.deletedAt), inArray(questions.id, written))))
    .orderBy(asc(questions.number), asc(questions.id));
  return { questions: rows.map(questionView), submitted_answers: [], drafts: saved };
}

async function isWithheld({ db, now }: Context, { assessment, paper, attempt }: AssessmentRow): Promise<boolean> {
  if (!attempt || attempt.startedAt) return false;
  const { settings, kind } = assessment;
  if (opensLater(settings, now()) || durationOf(settings, paper.durationMinutes, attempt) !== null) return true;
  return kind === 'practice' && (!paper.practiceOpen || isPaperSealed(db, attempt.studentId, paper.id));
}

export async function presentAttempt(ctx: Context, actor: Actor, row: AssessmentRow) {
  const { db, now } = ctx;
  const standing = studentAssessmentView(row);
  if (actor.role === 'student' && (await isWithheld(ctx, row))) {
    return { ...standing, questions: [], submitted_answers: [], drafts: [], server_time: now() };
  }
  const work = row.submissionId === null ? await workInProgress(db, row) : await submittedWork(db, row.submissionId);
  return { ...standing, ...work, question_count: work.questions.length, server_time: now() };
}
