// What has changed between the rubric that an answer was marked by and the question's present one.
import type { RubricChange } from '../../../contract/calls/class-marking.ts';
import { isSame } from '../../../contract/merge.ts';
import type { QuestionContent } from '../../../contract/question.ts';
import type { Criterion, KeyPoint } from '../../../contract/rubric.ts';

/** Each new point with the old one that it continues: the one with its very words, or else the one with its id. */
export function pairPoints(before: readonly KeyPoint[], after: readonly KeyPoint[]) {
  const free = new Set(before);
  const take = (isMatch: (old: KeyPoint) => boolean) => {
    const old = [...free].find(isMatch);
    if (old) free.delete(old);
    return old;
  };
  const sameWords = after.map((point) => take(({ text }) => text === point.text));
  const pairs = after.map((point, at) => ({ point, old: sameWords[at] ?? take(({ id }) => id === point.id) }));
  return { pairs, removed: [...free] };
}

/** A judge's verdict holds for as long as these do. */
const claimOf = ({ text, alternatives, passages }: KeyPoint) => ({ text, alternatives, passages });
const ruleOf = ({ kind, title, description, check }: Criterion) => ({ kind, title, description, check });

export const asksTheSame = (old: KeyPoint, point: KeyPoint) => isSame(claimOf(old), claimOf(point));
export const rulesTheSame = (old: Criterion, criterion: Criterion) => isSame(ruleOf(old), ruleOf(criterion));

const change = (kind: RubricChange['kind'], text: string, detail: string | null = null) => ({ kind, text, detail });

function pointChanges(before: QuestionContent, after: QuestionContent): RubricChange[] {
  const { pairs, removed } = pairPoints(before.rubric.keyPoints, after.rubric.keyPoints);
  return [
    ...pairs.flatMap(({ point, old }) => {
      if (!old) return [change('added', point.text)];
      const detail = old.text === point.text ? '인정하는 다른 답이나 제시문이 바뀜' : `전: ${old.text}`;
      return [
        ...(asksTheSame(old, point) ? [] : [change('reworded', point.text, detail)]),
        ...(old.weight === point.weight ? [] : [change('reweighted', point.text, `${old.weight} → ${point.weight}`)]),
      ];
    }),
    ...removed.map(({ text }) => change('removed', text)),
  ];
}

const OTHER_PARTS: Record<string, (question: QuestionContent) => unknown> = {
  '채점 기준': ({ rubric }) => rubric.criteria,
  '기본 점수': ({ base_score }) => base_score,
  분량: ({ length, length_bands }) => [length, length_bands],
  '문제 유형': ({ kind }) => kind,
  정답: ({ answer_key }) => answer_key,
  '출제 의도': ({ rubric }) => rubric.intention,
  '문항 해설': ({ rubric }) => rubric.explanation,
  '예시 답안': ({ rubric }) => rubric.sampleAnswer,
  '등급 기준': ({ rubric }) => rubric.gradeBands,
};

export function rubricChanges(before: QuestionContent, after: QuestionContent): RubricChange[] {
  const { pairs } = pairPoints(before.rubric.keyPoints, after.rubric.keyPoints);
  const sidesOf = ({ criterion, skill, hint }: KeyPoint) => [criterion, skill, hint];
  const parts = Object.entries(OTHER_PARTS).filter(([, read]) => !isSame(read(before), read(after)));
  return [
    ...pointChanges(before, after),
    ...(pairs.some(({ point, old }) => old && !isSame(sidesOf(old), sidesOf(point)))
      ? [change('other', '채점 포인트의 힌트, 영역 또는 소속 기준')]
      : []),
    ...parts.map(([name]) => change('other', name)),
  ];
}
