import { inArray } from 'drizzle-orm';
import { type Rank, rankOf } from '../../contract/by-role.ts';
import type { PageQuery } from '../../contract/common.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { paperScore } from '../../contract/scores.ts';
import { paperInfoView } from '../papers/views.ts';
import { batched } from '../platform/db/batched.ts';
import type { Db } from '../platform/db/database.ts';
import { answers } from '../platform/db/schema/submissions.ts';
import { toPage } from '../platform/db/sql.ts';
import { found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { snapshotsById, snapshotView } from './snapshots.ts';
import type { SubmissionFilter } from './submission-filters.ts';
import {
  type AnswerRow,
  listSubmissions,
  readJustSubmitted,
  readSubmissions,
  type SubmissionRow,
  selectAnswers,
} from './submission-queries.ts';

function totalScoreOf({ weights }: SubmissionRow, answered: AnswerRow[]): number | null {
  if (answered.some((answer) => answer.final_score === null)) return null;
  const scores = new Map(answered.map((answer) => [answer.question_id, answer.final_score]));
  return paperScore(weights.map(({ questionId, points }) => ({ points, score: scores.get(questionId) ?? 0 })));
}

function submissionView(row: SubmissionRow, answered: AnswerRow[]) {
  const { submission, assessment, paper, university } = row;
  return {
    id: submission.id,
    user_id: submission.studentId,
    studentId: submission.studentId,
    user_name: row.studentName,
    assessment_id: submission.assessmentId,
    assessment_title: assessment.title,
    is_practice: assessment.kind === 'practice',
    exam_paper_id: paper.id,
    exam_paper_title: paper.title,
    exam_paper: paperInfoView(paper, university),
    submitted_at: submission.submittedAt,
    entered_by_name: submission.enteredByName,
    answers: answered,
    question_count: submission.snapshotIds.length,
    total_score: totalScoreOf(row, answered),
  };
}

/** Each with all of its paper's questions, which a class shares. */
async function withQuestions(db: Db, { rows, answered }: { rows: SubmissionRow[]; answered: AnswerRow[] }) {
  const snapshots = await snapshotsById(db, [...new Set(rows.flatMap(({ submission }) => submission.snapshotIds))]);
  return rows.map((row) => {
    const { id, snapshotIds, paperId } = row.submission;
    const own = answered.filter(({ submission_id }) => submission_id === id);
    const asked = snapshots.filter((snapshot) => snapshotIds.includes(snapshot.id));
    return { ...submissionView(row, own), questions: asked.map((snapshot) => snapshotView(snapshot, paperId)) };
  });
}

export async function presentSubmission(db: Db, actor: Actor, id: number) {
  const [view] = await withQuestions(db, await readSubmissions(db, actor, [id]));
  return found(view, MESSAGES.submissionNotFound);
}

const presentTogether = batched(async (db, asked: { actor: Actor; id: number }[]) => {
  const views = new Map<Rank, Awaited<ReturnType<typeof withQuestions>>>();
  const ids = asked.map(({ id }) => id);
  for (const { actor } of asked) {
    views.set(
      rankOf(actor),
      views.get(rankOf(actor)) ?? (await withQuestions(db, await readJustSubmitted(db, actor, ids))),
    );
  }
  return asked.map(({ actor, id }) => views.get(rankOf(actor))?.find((view) => view.id === id));
});

/** The submission that this actor has just made. Those made together are read together. */
export const presentSubmitted = async (db: Db, actor: Actor, id: number) =>
  found(await presentTogether(db, { actor, id }), MESSAGES.submissionNotFound);

export async function presentSubmissions(db: Db, actor: Actor, filter: SubmissionFilter, query: PageQuery) {
  const { rows, total } = await listSubmissions(db, actor, filter, query);
  const bySubmission = new Map<number, AnswerRow[]>(rows.map(({ submission }) => [submission.id, []]));
  for (const answer of await selectAnswers(db, actor, inArray(answers.submissionId, [...bySubmission.keys()]))) {
    bySubmission.get(answer.submission_id)?.push(answer);
  }
  const items = rows.map((row) => submissionView(row, bySubmission.get(row.submission.id) ?? []));
  return toPage(items, total, query);
}
