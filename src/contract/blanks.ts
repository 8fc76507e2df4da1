// A short question (약술형) has one or more blanks. Its answer is one text, with a line for each.
import type { KeyPoint } from './rubric.ts';

/** `(1)`, `1)`, `1. `, `1번`, ① and ㉠, but not the start of `1.5` or `(1)/2`. */
const LABEL = /(?:^|\s)(?:\(?(\d{1,2})\)(?![/^*+])|(\d{1,2})(?:\.(?!\S)|번(?= ?:))|([①-⑳])|([㉠-㉭])) ?:?/g;

function labelledBlanks(text: string, count: number): string[] | undefined {
  const numberOf = ([, bracketed, dotted, circled, letter]: RegExpExecArray) =>
    circled || letter
      ? (circled ?? letter ?? '').charCodeAt(0) - (circled ? '①' : '㉠').charCodeAt(0) + 1
      : Number(bracketed ?? dotted);
  const all = [...text.matchAll(LABEL)];
  if (all[0]?.index !== 0) return undefined;
  // An answer may itself be ② or (1, 2), so a label counts only at a line's start, unless all stand on one line.
  const labels = text.includes('\n') ? all.filter((label) => label.index === 0 || label[0].startsWith('\n')) : all;
  const numbers = labels.map(numberOf);
  const isRising = numbers.every((number, at) => number <= count && number > (numbers[at - 1] ?? 0));
  const values = labels.map((label, at) => text.slice(label.index + label[0].length, labels[at + 1]?.index).trim());
  if (!isRising || !values.some(Boolean)) return undefined;
  return Array.from({ length: count }, (_, at) => values[numbers.indexOf(at + 1)] ?? '');
}

/** What was written for each blank: by its label, or else line by line. Surplus lines stay with the last blank. */
export function splitBlanks(answer: string, count: number): string[] {
  const text = answer.trim();
  if (count <= 1) return [text];
  const labelled = labelledBlanks(text, count);
  if (labelled) return labelled;
  const lines = answer.trimEnd().split('\n');
  const listed = text.split(/,(?!\d{3}(?!\d))/);
  const spaced = lines.length > count ? lines.filter((line) => line.trim()) : lines;
  const parts = lines.length === 1 && listed.length === count ? listed : spaced;
  return Array.from({ length: count }, (_, at) =>
    (at < count - 1 ? (parts[at] ?? '') : parts.slice(at).join('\n')).trim(),
  );
}

/** Several blanks are labelled, so that an empty one keeps its place when the text is trimmed. */
export function joinBlanks(values: readonly string[]): string {
  if (values.length <= 1) return values[0] ?? '';
  return values.some((value) => value.trim()) ? values.map((value, at) => `(${at + 1}) ${value}`).join('\n') : '';
}

/** One key point for each blank, in order. A point given in the same place lends its weight, criterion and hint. */
export const blankPoints = (answerKey: readonly string[][], given: readonly KeyPoint[] = []): KeyPoint[] =>
  answerKey.map(([form = ''], at) => ({
    id: `b${at + 1}`,
    text: `${answerKey.length > 1 ? `(${at + 1}) ` : ''}정답: ${form}`,
    alternatives: [],
    passages: given[at]?.passages ?? [],
    weight: given[at]?.weight ?? 1,
    criterion: given[at]?.criterion ?? null,
    skill: given[at]?.skill ?? '독해',
    hint: given[at]?.hint || '정답과 자신의 답을 견주어 보세요.',
    proposed: false,
  }));
