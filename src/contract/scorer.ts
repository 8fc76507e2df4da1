// The one place where verdicts become marks. The server and the teacher's desk both use it.
import type { PointResult, Ruling, Verdict } from './evaluation.ts';
import type { QuestionContent } from './question.ts';
import type { Criterion } from './rubric.ts';
import { roundHalfUp, roundScore, sum, weightsOf } from './scores.ts';

export const CREDIT: Record<Exclude<Verdict, 'unsure'>, number> = { met: 1, partial: 0.5, missing: 0, wrong: 0 };

/** Of the content marks, for a deduction that states no points. */
const DEFAULT_DEDUCTION = 0.1;

export type Scoring = Pick<QuestionContent, 'rubric' | 'base_score' | 'points'>;

/** The question's criteria, with one for content where it states none. */
export function criteriaOf({ rubric: { criteria } }: Pick<Scoring, 'rubric'>): Criterion[] {
  if (criteria.some(({ kind }) => kind === 'content')) return criteria;
  const description = '논제가 요구한 내용을 썼는가?';
  return [
    { id: '내용', kind: 'content', title: '내용', description, points: null, check: null, zeroes: false },
    ...criteria,
  ];
}

/** Shares out `total` in tenths by largest remainder, so that the parts add up exactly. */
function shareOut(weights: readonly number[], total: number): number[] {
  const exact = weights.map((weight) => (weight * total * 10) / sum(weights));
  const spare = roundHalfUp(total * 10) - sum(exact.map(Math.floor));
  const roundedUp = [...exact.entries()].sort((a, b) => (b[1] % 1) - (a[1] % 1)).slice(0, spare);
  return exact.map((tenths, at) => (Math.floor(tenths) + (roundedUp.some(([index]) => index === at) ? 1 : 0)) / 10);
}

/** Each criterion with the most that it can earn. Content and writing share what the base score leaves of 100. */
export function criterionMaxima(question: Scoring) {
  const criteria = criteriaOf(question);
  const earning = criteria.filter(({ kind }) => kind !== 'deduction');
  const maxima = shareOut(weightsOf(earning.map(({ points }) => points)), 100 - question.base_score);
  return criteria.map((criterion) => ({ criterion, max: maxima[earning.indexOf(criterion)] ?? 0 }));
}

/** A deduction's points are on the scale of the question's points, or else of the other criteria's. */
export function deductionSize({ points }: Criterion, question: Scoring): number {
  const marks = 100 - question.base_score;
  if (points === null) return marks * DEFAULT_DEDUCTION;
  const stated = question.rubric.criteria.map((other) => (other.kind === 'deduction' ? 0 : (other.points ?? 0)));
  return (points * marks) / (question.points ?? (sum(stated) || marks));
}

const shareEarned = (points: readonly PointResult[]) =>
  sum(points.map(({ weight, credit }) => weight * credit)) / (sum(points.map(({ weight }) => weight)) || 1);

/** Content is scored on its own points and those that name no criterion, or failing both on all of them. */
function pointsOf({ id, kind }: Criterion, points: readonly PointResult[]) {
  const own = points.filter(({ criterion }) => criterion === id || (criterion === null && kind === 'content'));
  return own.length > 0 || kind !== 'content' ? own : [...points];
}

/**
 * - Content earns the weighted share of its key points.
 * - Writing earns by its key points, or else by its own verdict. If nobody judged it, it follows the content.
 * - A deduction costs its size when broken and half when partly broken. Doubt costs nothing.
 */
export function scoreCriteria(question: Scoring, points: readonly PointResult[], rulings: readonly Ruling[]) {
  return criterionMaxima(question).map(({ criterion, max }) => {
    const own = pointsOf(criterion, points);
    const ruling = rulings.find(({ id }) => id === criterion.id);
    const judged = ruling?.verdict === 'unsure' ? undefined : ruling?.credit;
    const share = own.length > 0 ? shareEarned(own) : (judged ?? shareEarned(points));
    const score =
      criterion.kind === 'deduction' ? ((judged ?? 1) - 1) * deductionSize(criterion, question) : max * share;
    return { criterion, max, score: roundScore(score), points: own, ruling, zeroes: criterion.zeroes && judged === 0 };
  });
}

export type ScoredCriterion = ReturnType<typeof scoreCriteria>[number];
