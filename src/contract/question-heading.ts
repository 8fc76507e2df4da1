/** A title that begins with the paper's own numbering: 문제 2-1, [문항 3], 문제 Ⅱ, 2번 문제, 문제 1-(2). */
const NUMBERING = String.raw`[\dⅠ-Ⅻ]+(?:[-–.]\d+|[-–]?\(\d+\))*`;
const OWN_LABEL = new RegExp(
  String.raw`^[[(<〈【]?\s*((?:문제|문항|논제)\s*${NUMBERING}번?|${NUMBERING}번\s*(?:문제|문항))(?:\s*[\])>〉】]|(?=$|[\s.:]))[\s.:·-]*`,
);

/**
 * A question's heading in two parts. An imported question is often titled by its number on the paper, which is what
 * students know it by, so the third question titled 문제 2-1 is 문제 2-1 and not "문제 3 문제 2-1".
 */
export function questionHeadingParts(number: number, title: string): { label: string; rest: string } {
  const [own, label] = title.match(OWN_LABEL) ?? [];
  return own && label ? { label, rest: title.slice(own.length) } : { label: `문제 ${number}`, rest: title };
}

/** The short name, for a tab or a column: 문제 3, or 문제 2-1. */
export const questionLabel = (number: number, title: string) => questionHeadingParts(number, title).label;

export const labelOfQuestion = (question: { question_number: number; title: string }) =>
  questionLabel(question.question_number, question.title);

/** 문제 3 공감의 한계, or 문제 2-1. */
export function questionHeading(number: number, title: string): string {
  const { label, rest } = questionHeadingParts(number, title);
  return `${label} ${rest}`.trim();
}
