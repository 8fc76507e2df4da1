import { normalizeText } from './normalize.ts';

export interface CharacterCounts {
  /** How universities count (띄어쓰기 포함). */
  withSpaces: number;
  /** What `wordCount` and the 글자 수 columns hold. */
  withoutSpaces: number;
}

const UNCOUNTED = /[\n\u2028\u2029\p{Default_Ignorable_Code_Point}]/gu;
const SPACE = /\s/g;
const SECOND_HALF_OF_PAIR = /[\udc00-\udfff]/g;

/** Counts code points. Line breaks and zero-width characters take no cell on 원고지, so they never count. */
export function countCharacters(text: string): CharacterCounts {
  const counted = normalizeText(text).replace(UNCOUNTED, '').replace(SECOND_HALF_OF_PAIR, '');
  return { withSpaces: counted.length, withoutSpaces: counted.replace(SPACE, '').length };
}
