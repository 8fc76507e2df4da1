// A short question's blanks as its form holds them. A blank's weight and hint travel as the key point in its place.
import { blankPoints } from '../../../../contract/blanks.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import type { KeyPoint } from '../../../../contract/rubric.ts';
import { isFilled, isWeight, linesOf, WEIGHT_RULE } from '../rubric-editor/values.ts';
import { numberText, typedNumber } from '../typed-number.ts';

export const blankRow = (forms: string[] = [], point: KeyPoint | null = null) => ({
  forms: forms.join('\n'),
  weight: numberText(point?.weight),
  hint: point?.hint ?? '',
  /** Carries along what the form does not show of it. */
  point,
});
export type BlankRow = ReturnType<typeof blankRow>;

export function blanksBodyOf(rows: BlankRow[]) {
  const filled = rows.filter(({ forms }) => isFilled(forms));
  const answerKey = filled.map(({ forms }) => linesOf(forms));
  const saysMore = filled.some(({ weight, hint }) => isFilled(weight + hint));
  const keyPoints = blankPoints(saysMore ? answerKey : []).map((own, at) => {
    const { point, weight, hint } = filled[at] ?? blankRow();
    return { ...own, ...point, id: own.id, text: own.text, weight: typedNumber(weight), hint };
  });
  return { answerKey, keyPoints };
}

export function checkBlanks(rows: BlankRow[], needsKey: boolean) {
  for (const [at, { forms, weight }] of rows.entries()) {
    const field = `blanks.${at}.forms` as const;
    // A lone blank may go without, where the teacher marks it. Dropping one of several would renumber the rest.
    if (!isFilled(forms) && (needsKey || rows.length > 1))
      return { field, message: `답란 ${at + 1}의 정답을 입력해주세요.` };
    if (linesOf(forms).length > LIMITS.formsPerBlank)
      return { field, message: `정답은 답란마다 ${LIMITS.formsPerBlank}개까지 적을 수 있습니다.` };
    if (!isWeight(weight))
      return { field: `blanks.${at}.weight`, message: `답란 ${at + 1}의 비중은 ${WEIGHT_RULE}` } as const;
  }
}
