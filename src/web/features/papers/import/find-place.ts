import type { TextRange } from '../show-control.ts';
import type { PaperValues } from './values.ts';

export const SOURCE_CONTROL = 'source';

export interface Place {
  /** The name of a control of the preview, or of the source text. */
  name: string;
  range?: TextRange;
}

const MARKUP = String.raw`</?u>|\[(?:그림|수식|겹친 글자)\]`;

/** Only letters and digits are compared: a quotation has lost its markup, line breaks and unreadable glyphs. */
function patternOf(place: string): RegExp | undefined {
  const quoted = /“(.*)”/s.exec(place)?.[1] ?? '';
  const letters = quoted.replace(new RegExp(MARKUP, 'g'), '').match(/[\p{L}\p{N}]/gu) ?? [];
  if (letters.length >= 3) return new RegExp(letters.join(String.raw`(?:${MARKUP}|[^\p{L}\p{N}]){0,40}`), 'u');
}

function textsOf({ passages, questions }: PaperValues): [name: string, text: string][] {
  return [
    ...passages.map(({ content }, index): [string, string] => [`passages.${index}.content`, content]),
    ...questions.flatMap((question, index) => [
      ...(['instruction', 'intention', 'explanation', 'sampleAnswer'] as const).map((part): [string, string] => [
        `questions.${index}.${part}`,
        question[part],
      ]),
      ...question.criteria.map(({ description }, row): [string, string] => [
        `questions.${index}.criteria.${row}.description`,
        description,
      ]),
    ]),
  ];
}

function findWords(pattern: RegExp | undefined, texts: [string, string][]): Place | undefined {
  for (const [name, text] of texts) {
    const match = pattern?.exec(text);
    if (match) return { name, range: { start: match.index, end: match.index + match[0].length } };
  }
}

function findPart(place: string, { passages, questions }: PaperValues): Place | undefined {
  const parts = place.split(', ');
  const passage = passages.findIndex(({ key }) => parts.includes(`제시문 (${key})`));
  if (passage >= 0) return { name: `passages.${passage}.content` };
  const question = questions.findIndex(({ label }) => parts.includes(`문제 ${label}`));
  if (question >= 0) return { name: `questions.${question}.instruction` };
}

/** Where a warning points: the words it quotes in the preview, else the part it names, else the source text. */
export function findPlace(place: string, values: PaperValues, source: string): Place | undefined {
  const pattern = patternOf(place);
  return (
    findWords(pattern, textsOf(values)) ?? findPart(place, values) ?? findWords(pattern, [[SOURCE_CONTROL, source]])
  );
}
