import { and, asc, eq, inArray, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import type { Passage } from '../../contract/question.ts';
import { isAskedIn } from '../papers/assignments.ts';
import { paperPassagesShownTo, questionsShownIn } from '../papers/policy.ts';
import { questionView } from '../papers/views.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { papers, questions } from '../platform/db/schema/papers.ts';
import type { Actor } from '../platform/sessions.ts';
import type { AssessmentRow } from './assessment-queries.ts';
import { studentAssessmentView } from './assessment-views.ts';
import { durationOf, opensLater } from './deadline.ts';
import { savedWorkOf } from './draft-rows.ts';
import { ownWorkOnly } from './policy.ts';
import { originOf } from './rewrite-queries.ts';
import { questionsAsSubmitted, snapshotView } from './snapshots.ts';
import { isPaperSealed } from './start-attempt.ts';
import { answerTextsOf } from './submission-queries.ts';
import { savedAnswers } from './work.ts';

const NO_WORK = { questions: [], submitted_answers: [], drafts: [], passages: [] as Passage[] };

/** An attempt left open must not become a way to read the questions that are added for a later exam. */
async function shownToStudent(db: Db, { assessment, paper, attempt }: AssessmentRow): Promise<SQL | undefined> {
  if (!attempt || (assessment.kind === 'assigned' && !attempt.expiredAt)) return undefined;
  if (await isPaperSealed(db, attempt.studentId, paper.id)) return lte(questions.createdAt, attempts.startedAt);
  return questionsShownIn;
}

async function passagesOfPaper(db: Db, paperId: number, studentId: number | undefined) {
  const [paper] = await db
    .select({ passages: sql<Passage[]>`${papers.data} -> 'passages'` })
    .from(papers)
    .where(and(eq(papers.id, paperId), studentId === undefined ? undefined : paperPassagesShownTo(studentId)));
  return paper?.passages ?? [];
}

/** A deleted question stays for a student who has written something on it. */
async function workInProgress(db: Db, row: AssessmentRow, studentId: number | undefined) {
  const { assessment, attempt, paper } = row;
  const saved = attempt ? await savedWorkOf(db, attempt.id) : { drafts: [], photographed: [] };
  const work = { ...NO_WORK, drafts: saved.drafts };
  if (assessment.kind === 'rewrite') {
    const { snapshot } = await originOf(db, assessment.id);
    return { ...work, questions: [snapshotView(snapshot, paper.id)] };
  }
  const written = savedAnswers(saved).map((answer) => answer.question_id);
  const shown = studentId === undefined ? undefined : await shownToStudent(db, row);
  const rows = await db
    .select({ question: questions })
    .from(questions)
    .innerJoin(papers, eq(papers.id, questions.paperId))
    .innerJoin(assessments, eq(assessments.id, assessment.id))
    .leftJoin(attempts, eq(attempts.id, attempt?.id ?? 0))
    .where(and(isAskedIn, or(isNull(questions.deletedAt), inArray(questions.id, written)), shown))
    .orderBy(asc(questions.number), asc(questions.id));
  const passages = await passagesOfPaper(db, paper.id, studentId);
  return { ...work, questions: rows.map(({ question }) => questionView(question)), passages };
}

async function isWithheld({ db, now }: Context, { assessment, paper, attempt }: AssessmentRow): Promise<boolean> {
  if (!attempt || attempt.startedAt) return false;
  const { settings, kind } = assessment;
  if (opensLater(settings, now()) || durationOf(settings, paper.durationMinutes, attempt) !== null) return true;
  return kind === 'practice' && (!paper.practiceOpen || isPaperSealed(db, attempt.studentId, paper.id));
}

const submittedWork = async (db: Db, submissionId: number) => ({
  ...NO_WORK,
  questions: await questionsAsSubmitted(db, submissionId),
  submitted_answers: await answerTextsOf(db, submissionId),
});

export async function presentAttempt(ctx: Context, actor: Actor, row: AssessmentRow) {
  const studentId = ownWorkOnly(actor);
  const withheld = studentId !== undefined && (await isWithheld(ctx, row));
  const { passages, ...work } = withheld
    ? NO_WORK
    : await (row.submissionId ? submittedWork(ctx.db, row.submissionId) : workInProgress(ctx.db, row, studentId));
  const standing = studentAssessmentView(row);
  return {
    ...standing,
    ...work,
    exam_paper: { ...standing.exam_paper, data: { ...standing.exam_paper.data, passages } },
    question_count: withheld ? standing.question_count : work.questions.length,
    server_time: ctx.now(),
  };
}
