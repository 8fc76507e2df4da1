// What a short answer says once its frame (`답:`, quotation marks) and its ending (`입니다`) are set aside.

const FRAME =
  /^(?:[[(<]정?답[\])>] ?:?|정?답(?: ?[:)]|[은는]? (?:- (?=[가-힣]))?)|[→⇒∴]|(?:\(?1\)|1\.) (?=[가-힣]))\s*/;
const SO_CALLED = '(?:한다|합니다|부른다|생각한다|생각합니다|[할볼] ?수 ?있(?:다|습니다))$';
const QUOTES = /["'‘’“”「」『』〈〉《》]/g;
/** Longest first. Only endings that affirm are listed, so `역설법이 아니다` never comes down to `역설법`. */
const NOUN_ENDINGS = [
  new RegExp(`이?라고? ?${SO_CALLED}`),
  new RegExp(`라고? ?${SO_CALLED}`),
  /(?:이었|하였|했|였)(?:다|습니다|어요|음)$/,
  /(?:입니다|이에요|이예요|예요|이네요|이다|이요|이야|이죠|합니다|한다|하다|해요|하기)$/,
];
/** These make a sentence of a noun, but change a verb's meaning: 지배된다 says 지배, and is not 지배한다. */
const PREDICATE = /(?:[이가을를] ?(?:쓰였|썼|사용(?:되었|됐|하였|했))(?:다|습니다|음)|되었다|된다|됩니다|됨)$/;
/** Many nouns end so (바다, 책임, 수요), so these come off only where more than one syllable is left. */
const BRIEF_ENDING = /(?<=[^가-힣]|[가-힣]{2})[다임요함]$/;
/** On decomposed Hangul: 는다, ㄴ다, 습니다, ㅂ니다, 아요, 어요, 음, 다, and after two syllables ㅁ. */
const VERB_ENDING = new RegExp(
  `(?:${'는다|습니다|아요|어요|음|\u11ab다|\u11b8니다|다'.normalize('NFD')}|(?<=[\u1161-\u1175].{1,2}[\u1161-\u1175])\u11b7)$`,
);

/** The ! of 5! is no punctuation. */
const trimmed = (text: string) => text.replace(/^[\s,]+|(?<![\s.,。~])(?:(?<=[가-힣])!+)?[\s.,。~]*$/g, '');

/** The text without its frame, or a gloss in Hanja or English after a Korean word. */
export const unframed = (text: string) =>
  trimmed(text.replace(FRAME, '').replace(QUOTES, ''))
    .replace(/(?<=[가-힣]) ?\((?:\p{sc=Han}+|[a-z][a-z -]{2,})\)/giu, '')
    .replace(/^[([<]([가-힣\s]+)[)\]>]$/, '$1');

/** The text less each ending that it may have. */
export const withoutEndings = (text: string): string[] =>
  [...NOUN_ENDINGS, BRIEF_ENDING].flatMap((ending) => (ending.test(text) && trimmed(text.replace(ending, ''))) || []);

export const withoutPredicate = (text: string) => trimmed(text.replace(PREDICATE, ''));

/** The same for an answer key, whose last syllable is never given up: 바다 does not accept 바. */
export const keyWithoutEndings = (text: string): string[] =>
  NOUN_ENDINGS.flatMap((ending) => (ending.test(text) && trimmed(text.replace(ending, ''))) || []);

/** Spacing, case and separators do not count, except that digits stay apart: `1.200` is not `1200`. */
export const spelling = (text: string) =>
  text
    .toLowerCase()
    .replace(/(?<=\d)[\s,]+(?=\d)/g, ';')
    .replace(/(?<=\d)[.·ㆍᆞ](?=\d)|\.(?=\d)/g, '_')
    .replace(/[\s.,·ㆍᆞ]|(?<=[가-힣a-z]{2})-(?=[가-힣a-z]{2})/g, '');

/** What 늘어난다, 늘어납니다 and 늘어남 have in common. Undefined for a text with no such ending. */
export function verbStem(text: string): string | undefined {
  const letters = spelling(text).normalize('NFD');
  return VERB_ENDING.test(letters) ? letters.replace(VERB_ENDING, '') || undefined : undefined;
}
