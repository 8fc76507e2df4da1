/** 한글 writes its own symbols as private-use characters, and a formula or a picture as U+FFFC. U+FFFD is a lost one. */
export const UNREADABLE_GLYPH = /[\p{Co}\uFFFC\uFFFD]/gu;

const STAND_IN = '□';
const CONTEXT_CHARACTERS = 10;

export const withStandIns = (text: string) => text.replace(UNREADABLE_GLYPH, STAND_IN);

interface UnreadableGlyph {
  /** Offsets in UTF-16 units, as a text area counts them. */
  start: number;
  end: number;
  /** Both from 1; the column counts characters. */
  line: number;
  column: number;
  /** The words around it on its line, with □ for each such glyph. */
  excerpt: string;
}

/** The first `limit` characters that no font outside 한글 can show, and how many there are in all. */
export function findUnreadableGlyphs(text: string, limit: number): { first: UnreadableGlyph[]; count: number } {
  const found = [...text.matchAll(UNREADABLE_GLYPH)];
  const first = found.slice(0, limit).map(({ index: start, 0: glyph }) => {
    const end = start + glyph.length;
    const lines = text.slice(0, start).split('\n');
    const before = [...(lines.at(-1) ?? '')];
    const after = [...(text.slice(end).split('\n', 1)[0] ?? '')];
    const around = [...before.slice(-CONTEXT_CHARACTERS), glyph, ...after.slice(0, CONTEXT_CHARACTERS)];
    const excerpt = withStandIns(around.join('')).trim();
    return { start, end, line: lines.length, column: before.length + 1, excerpt };
  });
  return { first, count: found.length };
}
