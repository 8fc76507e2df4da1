import type { JudgeInfo } from './evaluation.ts';
import type { LengthBand, LengthRule } from './question.ts';

export const DEFAULT_BASE_SCORE = 60;

export type Grade = 'A' | 'B' | 'C' | 'D';

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]) => (values.length ? sum(values) / values.length : 0);

/** Half away from zero. Cut to twelve digits first, since in binary (70.1 + 89.8) / 2 falls just short of 79.95. */
export const roundHalfUp = (value: number) =>
  Math.sign(value) * Math.round(Number(Math.abs(value).toPrecision(12))) || 0;

/** Scores are kept to one decimal place, so that the parts shown add up to the total shown. */
export const roundScore = (score: number) => roundHalfUp(score * 10) / 10;

export function totalScore(baseScore: number, itemScores: readonly number[], lengthScore: number): number {
  return roundScore(Math.min(100, Math.max(0, baseScore + sum(itemScores) + lengthScore)));
}

export const DEFAULT_LENGTH_BANDS: readonly LengthBand[] = [
  { side: 'short', over_percent: 10, penalty: 10 },
  { side: 'short', over_percent: 20, penalty: 20 },
  { side: 'short', over_percent: 40, penalty: 40 },
  { side: 'long', over_percent: 10, penalty: 10 },
  { side: 'long', over_percent: 20, penalty: 20 },
];

/** How far a count lies outside its range, as a share of the bound it misses. Null inside the range. */
export function lengthMiss(count: number, rule: LengthRule | null) {
  const missing = (side: LengthBand['side'], bound: number) => {
    const characters = Math.abs(count - bound);
    return { side, characters, percent: (characters * 100) / bound };
  };
  if (rule?.min != null && count < rule.min) return missing('short', rule.min);
  if (rule?.max != null && count > rule.max) return missing('long', rule.max);
  return null;
}

/** Zero or negative. */
export function lengthScore(count: number, rule: LengthRule | null, bands: readonly LengthBand[] | null): number {
  const miss = lengthMiss(count, rule);
  if (!miss) return 0;
  const band = (bands ?? DEFAULT_LENGTH_BANDS)
    .filter(({ side, over_percent }) => side === miss.side && miss.percent > over_percent)
    .toSorted((a, b) => b.over_percent - a.over_percent)[0];
  return band?.penalty ? -band.penalty : 0;
}

export function describeLength(rule: LengthRule | null): string {
  if (!rule) return '제한 없음';
  const [min, max] = [rule.min, rule.max].map((bound) => bound?.toLocaleString('ko-KR'));
  if (min && max) return `${min}~${max}자`;
  return min ? `${min}자 이상` : `${max}자 이내`;
}

function gradeAt(value: number, [a, b, c]: readonly [number, number, number]): Grade {
  if (value >= a) return 'A';
  if (value >= b) return 'B';
  return value >= c ? 'C' : 'D';
}

/** 종합 등급, on the final score. */
export const overallGrade = (score: number) => gradeAt(score, [90, 80, 70]);

/** The items' share of their maxima, in percent. With no items the maximum is 100. */
export function contentPercent(items: readonly { score: number; max_score: number }[]): number {
  const max = sum(items.map((item) => item.max_score)) || 100;
  return roundScore((Math.max(0, sum(items.map((item) => item.score))) * 100) / max);
}

/** 내용 등급, on the items alone. */
export const contentGrade = (items: readonly { score: number; max_score: number }[]) =>
  gradeAt(contentPercent(items), [85, 75, 65]);

export const starRating = (score: number) => roundHalfUp(score / 20);

/** Entries that state no points take the mean of those that do, so a list with none is weighted equally. */
export function weightsOf(points: readonly (number | null)[]): number[] {
  const stated = points.filter((value) => value !== null);
  const fallback = stated.length ? sum(stated) / stated.length : 1;
  return points.map((value) => value ?? fallback);
}

/** The content marks on the question's own scale, as in 18 / 20. Null where it states no points. */
export const scoreOnPoints = (items: readonly { score: number; max_score: number }[], points: number | null) =>
  points === null
    ? null
    : roundScore(
        (Math.max(0, sum(items.map(({ score }) => score))) * points) /
          (sum(items.map((item) => item.max_score)) || 100),
      );

/** A paper's score out of 100, weighted by its questions' points. The caller passes 0 for a question left blank. */
export function paperScore(questions: readonly { points: number | null; score: number }[]): number {
  const weights = weightsOf(questions.map((question) => question.points));
  const earned = sum(questions.map((question, index) => question.score * (weights[index] ?? 0)));
  return questions.length ? roundScore(earned / sum(weights)) : 0;
}

export const completionRate = (submissions: number, participants: number) =>
  participants ? roundHalfUp((submissions * 100) / participants) : 0;

export function judgeLabel({ kind, model }: Pick<JudgeInfo, 'kind' | 'model'>): string {
  if (kind === 'teacher') return '선생님 채점';
  if (kind === 'llm') return model ? `AI 채점 (${model})` : 'AI 채점';
  return kind === 'reader' ? '정밀 자동 채점' : '기본 자동 채점';
}
