import type { UnplacedText } from '../../contract/paper-draft.ts';
import { shinglesOf } from '../../korean/plain-text.ts';

const SHINGLE = 4;
/** Splitting a line among fields loses the runs of letters that span the cuts, and may lose a word such as 배점. */
const MOST_LETTERS_MISSING = 3;

export const lettersOf = (text: string) => text.replace(/<\/?u>|[^\p{L}\p{N}]/gu, '');

const lastWords = (text: string) =>
  [
    ...text
      .replace(/<\/?u>/g, '')
      .split(' ')
      .slice(-4)
      .join(' '),
  ]
    .slice(-30)
    .join('');

/** A line of the source, less any label or heading, which counts as placed once it has been understood. */
export interface LineToPlace {
  text: string;
  /** What is looked for in the fields. */
  words: string;
  page: number | null;
}

/**
 * The runs of lines that none of `fields` holds. It compares the result with the source and knows nothing of how the
 * text was split, so a line that any rule drops is found.
 */
export function findUnplaced(lines: LineToPlace[], fields: string[]): UnplacedText[] {
  const placed = [...new Set(fields)].map(lettersOf);
  const shingles = new Set(placed.flatMap((field) => shinglesOf(field, SHINGLE)));
  const isPlaced = (letters: string) => {
    if (letters.length <= SHINGLE + MOST_LETTERS_MISSING) return placed.some((field) => field.includes(letters));
    const covered = new Uint8Array(letters.length);
    for (const [at, shingle] of shinglesOf(letters, SHINGLE).entries()) {
      if (shingles.has(shingle)) covered.fill(1, at, at + SHINGLE);
    }
    return covered.filter((seen) => !seen).length <= MOST_LETTERS_MISSING;
  };

  const runs: UnplacedText[] = [];
  let open: UnplacedText | undefined;
  for (const [index, { text, words, page }] of lines.entries()) {
    if (lettersOf(text) === '') continue;
    const letters = lettersOf(words);
    if (letters === '' || isPlaced(letters)) open = undefined;
    else if (open) open.text += `\n${text}`;
    else {
      const before = lines.slice(Math.max(0, index - 5), index).findLast((line) => line.text)?.text;
      const after = before ? `“${lastWords(before)}” 뒤` : '문서 첫머리';
      open = { text, place: page ? `${page}쪽, ${after}` : after };
      runs.push(open);
    }
  }
  return runs;
}
