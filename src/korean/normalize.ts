/** Ordering combining marks takes quadratic time, so a joiner breaks a run of them (as UAX #15's stream-safe text). */
const RUN_OF_MARKS = /(?:(?!\u034f)\p{M}){30}(?=(?!\u034f)\p{M})/gu;
/** Much quicker to rule out, as it is in nearly every text. */
const RUN_OF_RARE_CHARACTERS = /[^ -~가-힣]{31}/;
/** Matched by hand, since Safari before 16.4 has no `toWellFormed`. */
const LONE_SURROGATE = /\p{Cs}/gu;

/**
 * The one form in which text is stored, counted and indexed: NFC with LF line ends.
 * NUL is dropped and a lone surrogate replaced, since PostgreSQL can store neither.
 * Every offset in the product is a UTF-16 index into text of this form.
 */
export function normalizeText(text: string): string {
  const clean = text.replace(LONE_SURROGATE, '\ufffd').replaceAll('\0', '').replace(/\r\n?/g, '\n');
  return (RUN_OF_RARE_CHARACTERS.test(clean) ? clean.replace(RUN_OF_MARKS, '$&\u034f') : clean).normalize('NFC');
}
