import type { Finding } from '../../contract/evaluation.ts';
import { criterionMaxima, type Scoring } from '../../contract/scorer.ts';
import { roundScore } from '../../contract/scores.ts';
import type { Annotation, ItemScore, SettledFinding } from '../../contract/teacher-marks.ts';
import { invalidField } from '../platform/http/errors.ts';

const refuse = (path: (string | number)[], message: string) => invalidField(['teacher_review', ...path], message);

/** The criteria and maxima that a marker would have used. */
export const scorableItems = (question: Scoring) =>
  criterionMaxima(question).map(({ criterion, max }) => ({ item_name: criterion.title, max_score: max }));

export function checkedItemScores(given: ItemScore[], expected: readonly Omit<ItemScore, 'score'>[]): ItemScore[] {
  if (given.length !== expected.length) {
    throw refuse(['item_scores'], `채점 기준 ${expected.length}개의 점수를 모두 입력해주세요.`);
  }
  return given.map(({ item_name, max_score, score }, index) => {
    if (item_name !== expected[index]?.item_name || max_score !== expected[index].max_score) {
      throw refuse(['item_scores', index], `‘${item_name}’ 항목의 이름이나 배점이 이 문제의 채점 기준과 다릅니다.`);
    }
    if (score < 0 || score > max_score) {
      throw refuse(['item_scores', index, 'score'], `‘${item_name}’ 점수는 0~${max_score}점이어야 합니다.`);
    }
    return { item_name, max_score, score: roundScore(score) };
  });
}

const splitsPair = (text: string, offset: number) => (text.codePointAt(offset - 1) ?? 0) > 0xffff;

function problemWith({ start, end, quote, kind, text, replacement }: Annotation, answer: string): string | null {
  if (start >= end || end > answer.length) return '첨삭 위치가 답안의 범위를 벗어났습니다.';
  if (splitsPair(answer, start) || splitsPair(answer, end)) return '첨삭 위치가 한 글자의 중간에 걸쳐 있습니다.';
  if (answer.slice(start, end) !== quote) return '첨삭한 구절이 답안의 그 위치에 있는 글과 다릅니다.';
  if (kind === 'replacement' && replacement === null) return '고쳐 쓸 표현을 입력해주세요.';
  return kind === 'comment' && !text.trim() ? '코멘트 내용을 입력해주세요.' : null;
}

/** In the order of the text. */
export function checkedAnnotations(given: Annotation[], answer: string): Annotation[] {
  const seen = new Set<string>();
  for (const [index, annotation] of given.entries()) {
    const problem = seen.has(annotation.id) ? '같은 첨삭이 두 번 들어 있습니다.' : problemWith(annotation, answer);
    if (problem) throw refuse(['annotations', index], problem);
    seen.add(annotation.id);
  }
  return given.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

export function checkedSettled(given: SettledFinding[], findings: readonly Finding[]): SettledFinding[] {
  const stray = given.findIndex(({ index }) => index >= findings.length);
  if (stray >= 0) throw refuse(['settled_findings', stray], '이 채점 결과에 없는 제안입니다.');
  return [...new Map(given.map((settled) => [settled.index, settled])).values()];
}

/** A decision follows its finding into another run's list, where the same words have the same kind of remark. */
export function carrySettled(settled: SettledFinding[], from: readonly Finding[], to: readonly Finding[]) {
  const keyOf = (finding?: Finding) => finding && `${finding.kind} ${finding.start} ${finding.end}`;
  const actions = new Map(settled.map(({ index, action }) => [keyOf(from[index]), action]));
  return to.flatMap((finding, index): SettledFinding[] => {
    const action = actions.get(keyOf(finding));
    return action ? [{ index, action }] : [];
  });
}

export function withoutSettled<Evaluated extends { findings: Finding[] }>(
  evaluation: Evaluated | null,
  settled: readonly SettledFinding[],
) {
  const gone = new Set(settled.map(({ index }) => index));
  return evaluation && { ...evaluation, findings: evaluation.findings.filter((_, index) => !gone.has(index)) };
}
