import { eq, inArray } from 'drizzle-orm';
import type { StudentEvaluation } from '../../../contract/evaluation.ts';
import { questionLabel } from '../../../contract/question-heading.ts';
import type { Db } from '../../platform/db/database.ts';
import { reviews, submissions } from '../../platform/db/schema/submissions.ts';
import type { Actor } from '../../platform/sessions.ts';
import { standingResults } from '../../reviewing/standing.ts';
import { groupsOf } from '../figures.ts';
import { newestResults } from '../queries.ts';

const SUBMISSIONS_READ = 100;
const FULL_MARKS = 100;

const firstStep = (evaluation: StudentEvaluation | null | undefined) =>
  evaluation?.revision_suggestions.specific_improvements[0] ?? '결과를 읽고 다시 써 보세요.';

/** A rewrite is of one question, so its score is not the paper's. */
export async function lastTries(db: Db, student: Actor) {
  const { rows } = await newestResults(db, student, eq(submissions.studentId, student.id), SUBMISSIONS_READ);
  const scored = rows.flatMap(({ total, ...row }) =>
    total === null || row.kind === 'rewrite' ? [] : { ...row, total },
  );
  const tries = groupsOf(scored, ({ paperId }) => paperId).map(([last]) => ({
    ...last,
    weakest: last.questions
      .filter(({ score }) => score !== FULL_MARKS)
      .sort((a, b) => (a.score ?? 0) - (b.score ?? 0))[0],
  }));
  const reviewIds = tries.flatMap(({ weakest }) => weakest?.reviewId ?? []);
  const results = await standingResults(db, student, inArray(reviews.id, reviewIds));
  return tries.map(({ id, paperId, submittedAt, total, approved, weakest }) => {
    const result = results.find((one) => one.id === weakest?.reviewId);
    const next = weakest && {
      label: questionLabel(weakest.number, weakest.title),
      answer_id: result?.answer_id ?? null,
      step: weakest.blank ? '비워 두었던 문제입니다. 이번에는 끝까지 써 보세요.' : firstStep(result?.ai_evaluation),
    };
    return {
      exam_paper_id: paperId,
      submission_id: id,
      submitted_at: submittedAt,
      score: total,
      approved,
      next: next ?? null,
    };
  });
}
