import type { EvaluationItem, StudentEvaluation } from './evaluation.ts';
import { roundScore, sum, totalScore } from './scores.ts';
import type { ItemScore } from './teacher-marks.ts';

type Evaluated = Pick<StudentEvaluation, 'detailed_evaluation'> | null;
type Rescored = { item_scores: readonly ItemScore[] | null } | null;

/** The verdict on a criterion that earned this share of its maximum. */
export function verdictWord(share: number): string {
  if (share >= 0.85) return '우수';
  if (share >= 0.65) return '양호';
  if (share >= 0.4) return '보통';
  return share >= 0.1 ? '미흡' : '충족하지 못함';
}

/** A deduction's maximum is 0. */
export function scoreWord({ score, max_score }: Pick<ItemScore, 'score' | 'max_score'>): string {
  if (max_score > 0) return verdictWord(score / max_score);
  return score < 0 ? '감점' : '감점 없음';
}

export const FINAL_SCORE_RANGE = '최종 점수는 0에서 100 사이의 숫자로 입력해주세요.';

export const lowestScore = ({ max_score }: Pick<ItemScore, 'max_score'>) => (max_score > 0 ? 0 : -100);

export function itemScoreProblem({ item_name, max_score, score }: ItemScore): string | null {
  if (score >= lowestScore({ max_score }) && score <= max_score) return null;
  return `‘${item_name}’ 점수는 ${lowestScore({ max_score })}~${max_score}점으로 입력해주세요.`;
}

/** The criteria with the teacher's scores applied. They match by position, since two may share a name. */
export function standingItems(evaluation: Evaluated, teacherReview: Rescored): EvaluationItem[] {
  const given = teacherReview?.item_scores ?? [];
  if (!evaluation) {
    const unexplained = { rationale: '', evidence: [], next_step: null };
    return given.map((item) => ({ ...item, ...unexplained, evaluation: scoreWord(item) }));
  }
  return evaluation.detailed_evaluation.content_evaluation.evaluation_items.map((item, index) => {
    const own = given[index];
    if (own?.item_name !== item.item_name || own.score === item.score) return item;
    return { ...item, score: own.score, evaluation: scoreWord(own) };
  });
}

/** What a total is made of, and that total. With no evaluation, the base is what the criteria leave of 100. */
export function standingParts(evaluation: Evaluated, teacherReview: Rescored) {
  const items = standingItems(evaluation, teacherReview);
  const scores = items.map(({ score }) => score);
  const base = evaluation?.detailed_evaluation.base_score ?? roundScore(100 - sum(items.map((item) => item.max_score)));
  const length = evaluation?.detailed_evaluation.quantitative_evaluation.length_score ?? 0;
  return { base, content: roundScore(sum(scores)), length, total: totalScore(base, scores, length) };
}

/** The teacher's final score less base, standing items and length. 0 where the parts already give it, or there are none. */
export function adjustmentOf(
  evaluation: Evaluated,
  teacherReview: (NonNullable<Rescored> & { revised_score: number }) | null,
): number {
  if (!teacherReview || !(evaluation || teacherReview.item_scores)) return 0;
  const { base, content, length, total } = standingParts(evaluation, teacherReview);
  return teacherReview.revised_score === total ? 0 : roundScore(teacherReview.revised_score - base - content - length);
}
