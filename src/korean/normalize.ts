/**
 * The one form in which text is stored, counted and indexed: NFC with LF line ends.
 * NUL is dropped and a lone surrogate replaced, since PostgreSQL can store neither.
 * Every offset in the product is a UTF-16 index into text of this form.
 */
export function normalizeText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '').replace(/\r\n?/g, '\n').normalize('NFC');
}
