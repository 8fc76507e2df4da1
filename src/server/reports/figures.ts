import type { CriterionResult } from '../../contract/calls/reports.ts';
import { mean, roundScore } from '../../contract/scores.ts';
import type { ItemScore } from '../../contract/teacher-marks.ts';
import type { SubmissionResult } from './queries.ts';

export const roundedMean = (values: readonly number[]) => roundScore(mean(values));

/** Of at least one score. */
export function spreadOf(scores: readonly number[]) {
  const sorted = scores.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return {
    count: sorted.length,
    mean: roundedMean(sorted),
    median: roundedMean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1)),
    min: sorted[0] ?? 0,
    max: sorted.at(-1) ?? 0,
  };
}

/** The groups in the order of their first members. */
export function groupsOf<Row>(rows: readonly Row[], keyOf: (row: Row) => string | number): [Row, ...Row[]][] {
  const groups = new Map<string | number, [Row, ...Row[]]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return [...groups.values()];
}

/** Each question's results across submissions, in question order. */
export function byQuestion(results: readonly SubmissionResult[]) {
  const all = results.flatMap(({ questions }) => questions);
  return groupsOf(all, ({ questionId }) => questionId).sort(([a], [b]) => a.number - b.number);
}

/** Weakest first. Criteria of one name count as one. A deduction has no maximum, and so no share to compare. */
export function criterionResults(questions: readonly { items: ItemScore[] | null }[]): CriterionResult[] {
  const weighted = questions.flatMap(({ items }) => items ?? []).filter(({ max_score }) => max_score > 0);
  return groupsOf(weighted, ({ item_name }) => item_name)
    .map((group) => ({
      name: group[0].item_name,
      count: group.length,
      percent: roundedMean(group.map(({ score, max_score }) => (score * 100) / max_score)),
    }))
    .sort((a, b) => a.percent - b.percent);
}

/** Each deduction that cost marks, with the number of answers that it cost them. */
export function deductionCounts(questions: readonly { items: ItemScore[] | null }[]) {
  const deducted = questions.flatMap(({ items }) => items ?? []).filter(({ score }) => score < 0);
  return groupsOf(deducted, ({ item_name }) => item_name).map((group) => ({
    name: group[0].item_name,
    count: group.length,
  }));
}
