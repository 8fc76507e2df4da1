const CLOSED = /[.!?。！？…:][”’」』)"']*$/;
/** Indented, or an item of a list. A label such as (나) begins a wrapped line as often as a new one. */
const BEGINS_AFRESH = /^(?:\s|[-•·*※■□▶①-⑳]|\(?\d{1,2}[.)] |$)/;
/** A shorter line is a title, or an outline's. */
const SHORTEST_WRAP = 15;
/** A line that ends in a comma, a particle or a connective is unfinished, however short. */
const UNFINISHED = /(?:,|[가-힣](?:[을를은는의와과며고]|에서?|으로|지만|므로|면서?))$/;
const WIDEST_PAGE = 90;
const FULL_SHARE = 0.75;
/** A blank line ends a paragraph, unless this many lines are cut off before one. */
const FEWEST_SPACED_WRAPS = 3;

/**
 * The offsets of line breaks that only wrap a line, as in text pasted from a PDF or typed to a fixed width.
 * Where most lines were cut so, a full line that happens to end with its sentence ends no paragraph either.
 */
export function lineWraps(text: string): Set<number> {
  // Text copied from some viewers has a blank line after every line.
  const lineBreak = /[^\n]\n[^\n]/.test(text) ? '\n' : '\n\n';
  const lines = text.split(lineBreak);
  const cutLengths = lines.slice(0, -1).flatMap((line) => (CLOSED.test(line.trimEnd()) || !line ? [] : line.length));
  const usual = cutLengths.sort((a, b) => a - b)[cutLengths.length >> 1] ?? 0;
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  // Paragraphs whose writer left out the last stop are longer than any page is wide.
  const isWrapped =
    (lineBreak.length === 1 || usual <= WIDEST_PAGE) &&
    cutLengths.length >= lines.filter(Boolean).length / 3 &&
    usual >= longest / 2;
  const fullLength = Math.max(SHORTEST_WRAP, (isWrapped ? usual : Math.min(longest, 60)) * FULL_SHARE);

  const wraps = new Set<number>();
  let end = -lineBreak.length;
  for (const [at, line] of lines.entries()) {
    end += line.length + lineBreak.length;
    const words = line.trimEnd();
    // A wrap at a fixed width may fall just before a space, which is then no indent.
    const next = lines[at + 1] ?? '';
    if (BEGINS_AFRESH.test(isWrapped && !CLOSED.test(words) ? next.replace(/^ /, '') : next)) continue;
    if (lineBreak.length > 1 && (!isWrapped || cutLengths.length < FEWEST_SPACED_WRAPS)) continue;
    const isFull = line.length >= fullLength;
    const wrapsHere = CLOSED.test(words)
      ? isWrapped && cutLengths.length > 1 && line.length >= usual * 0.9
      : isFull || UNFINISHED.test(words);
    if (wrapsHere) wraps.add(end).add(end + lineBreak.length - 1);
  }
  return wraps;
}
