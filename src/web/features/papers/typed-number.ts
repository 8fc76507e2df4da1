/** What was typed in a number box: null when blank, NaN when it is no number. `1,000` and full-width digits are read. */
export function typedNumber(text: string): number | null {
  const digits = text.normalize('NFKC').replaceAll(',', '').trim();
  if (digits === '') return null;
  return /^\d+(\.\d+)?$/.test(digits) ? Number(digits) : Number.NaN;
}

/** Blank passes: a box that must be filled is checked for that separately. */
export function isWithin(text: string, min: number, max: number): boolean {
  const value = typedNumber(text);
  return value === null || (value >= min && value <= max);
}

export const isWholeWithin = (text: string, min: number, max: number) =>
  isWithin(text, min, max) && Number.isInteger(typedNumber(text) ?? 0);

export const numberText = (value: number | null | undefined) => String(value ?? '');
