// Putting a rubric that was read from a file onto a paper's questions. The importer and its preview share this.
import type { Criterion } from './rubric.ts';
import { roundScore, sum } from './scores.ts';

/**
 * The rubric for each of a paper's question numbers: by number, or in order where the two count alike but number
 * differently (1, 2, 3, 4 and 1-1, 1-2, 2-1, 2-2). One that names no question is for all.
 */
export function matchLabels<Read extends { label: string }>(labels: string[], read: Read[]): (Read | undefined)[] {
  const byNumber = labels.map((label) => read.find((one) => one.label === label));
  if (labels.length === read.length && byNumber.includes(undefined)) return read;
  return labels.map(
    (label, at) => byNumber[at] ?? read.find((one) => one.label === '' || label.startsWith(`${one.label}-`)),
  );
}

/** How the criteria's marks differ from the question's points; null where they agree or state none. */
export function marksMismatch(criteria: Pick<Criterion, 'kind' | 'points'>[], points: number | null) {
  const earning = criteria.filter(({ kind }) => kind !== 'deduction');
  const total = roundScore(sum(earning.map((criterion) => criterion.points ?? 0)));
  const unmarked = earning.filter((criterion) => criterion.points === null).length;
  if (total === 0 || (unmarked === 0 && (points === null || total === points))) return null;
  const message =
    unmarked > 0
      ? `채점 기준 ${unmarked}개에는 배점이 없습니다. 나머지 기준의 배점을 더하면 ${total}점입니다.`
      : `채점 기준의 배점을 더하면 ${total}점인데, 문제의 배점은 ${points}점입니다.`;
  return { total, unmarked, message };
}
