// From a document's paragraphs to one line for each heading or item of the rubric.
import { listMarker } from '../text/list-marker.ts';
import type { Paragraph } from '../text/paragraphs.ts';
import { spacingAtWraps, widthOf } from '../text/word-breaks.ts';
import { bandHead, numberHead, partHead } from './headings.ts';
import { linesOfTable, splitInlineItems } from './tables.ts';

export interface RubricLine {
  text: string;
  page: number | null;
}

/** A shorter line ended because its writer ended it. */
const NARROWEST_WRAP = 50;
const CLOSED = /(?:[.?!][”’"')]?|점[)\]]|[】|:])$/;
/** Rubrics close an item with a noun as often as with a stop: …을 서술함, …한 경우. */
const ENDS_AS_ITEM = /(?:[함음임됨]|경우|여부|는가|\d ?점|[가감]점)$/;
const CARRIES_ON = /^[은는이가을를의에과와으로도][ ,.]|^(?:으로|에[서는])/;
/** A sample answer's own length, as in (468자). */
const STATED_LENGTH =
  / ?[([] ?(?:(?:공백|띄어쓰기) ?포함,? ?)?(?:총 ?)?\d[\d,]{2,4} ?자(?:,? ?(?:공백|띄어쓰기) ?포함)? ?[)\]]/g;

export const withoutStatedLength = (text: string) => text.replace(STATED_LENGTH, '\n').replace(/\n ?(?=\n|$)/g, '');
export const statedLengths = (text: string) => text.match(STATED_LENGTH)?.length ?? 0;

const opensLine = (text: string) =>
  text === '' || /^[|【]/.test(text) || [listMarker, partHead, numberHead, bandHead].some((head) => head(text));

function wraps({ text }: Paragraph, next: Paragraph | undefined): boolean {
  if (!next || opensLine(next.text) || widthOf(text) < NARROWEST_WRAP || CLOSED.test(text)) return false;
  return !ENDS_AS_ITEM.test(text) || CARRIES_ON.test(next.text);
}

/** A rubric is often pasted together from several pages of different widths, so each break is judged alone. */
function mendWraps(paragraphs: Paragraph[]): RubricLine[] {
  const wrapped = paragraphs.map((paragraph, at) => wraps(paragraph, paragraphs[at + 1]));
  const typed = paragraphs.map(({ text, endsInSpace }) => (endsInSpace ? `${text} ` : text));
  const isSpaced = spacingAtWraps(typed, wrapped);
  const lines: RubricLine[] = [];
  for (const [at, { text, pages }] of paragraphs.entries()) {
    const last = lines.at(-1);
    if (last && wrapped[at - 1]) last.text += (isSpaced(at - 1) ? ' ' : '') + text;
    else lines.push({ text, page: pages[0]?.page ?? null });
  }
  return lines;
}

/** 다. is a list's third item only after its 나., and is then written so that it cannot be mistaken. */
function withThirdItems(paragraphs: Paragraph[]): Paragraph[] {
  let previous = '';
  return paragraphs.map((paragraph) => {
    const [, letter] = /^([가나다])\. /.exec(paragraph.text) ?? [];
    const isItem = letter !== undefined && (letter !== '다' || previous === '나');
    if (isItem) previous = letter;
    return isItem ? { ...paragraph, text: paragraph.text.replace('.', ')') } : paragraph;
  });
}

const withNarrowSigns = (paragraph: Paragraph): Paragraph => ({
  ...paragraph,
  text: paragraph.text.replace(/[０-９（）［］．：％]/g, (wide) => wide.normalize('NFKC')),
});

export const toRubricLines = (paragraphs: Paragraph[]) => mendWraps(withThirdItems(paragraphs.map(withNarrowSigns)));

/** Criteria set in a table, or run together in one paragraph, become a list. */
export function toListLines(lines: RubricLine[]): RubricLine[] {
  const listed: RubricLine[] = [];
  for (let at = 0; at < lines.length; at += 1) {
    const { text = '', page = null } = lines[at] ?? {};
    const rows = [text];
    while (text.startsWith('|') && lines[at + 1]?.text.startsWith('|')) rows.push(lines[++at]?.text ?? '');
    const texts = text.startsWith('|') ? linesOfTable(rows) : splitInlineItems(text);
    listed.push(...texts.map((one) => ({ text: one, page })));
  }
  return listed;
}
