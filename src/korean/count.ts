import { normalizeText } from './normalize.ts';

export interface CharacterCounts {
  /** How universities count (띄어쓰기 포함). */
  withSpaces: number;
  /** What `wordCount` and the 글자 수 columns hold. */
  withoutSpaces: number;
}

const UNCOUNTED = /[\n\u2028\u2029\p{Default_Ignorable_Code_Point}]/u;
const SPACE = /\s/u;

/** Counts code points. Line breaks and zero-width characters take no cell on 원고지, so they never count. */
export function countCharacters(text: string): CharacterCounts {
  let withSpaces = 0;
  let withoutSpaces = 0;
  for (const character of normalizeText(text)) {
    if (UNCOUNTED.test(character)) continue;
    withSpaces += 1;
    if (!SPACE.test(character)) withoutSpaces += 1;
  }
  return { withSpaces, withoutSpaces };
}
