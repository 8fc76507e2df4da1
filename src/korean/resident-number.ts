const BIRTH_DATE = String.raw`\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])`;
const SHAPE = new RegExp(String.raw`(?<!\d)${BIRTH_DATE}[\s\p{Pd}−._]*[1-8][\d*]{6}(?!\d)`, 'u');
const WEIGHTS = [2, 3, 4, 5, 6, 7, 8, 9, 2, 3, 4, 5];

function passesCheckDigit(digits: string): boolean {
  const total = WEIGHTS.reduce((sum, weight, at) => sum + weight * Number(digits[at]), 0);
  return (11 - (total % 11)) % 10 === Number(digits[12]);
}

/** Whether the text holds something shaped like a 주민등록번호, which an academy may not collect. */
export function holdsResidentNumber(text: string): boolean {
  const plain = text.normalize('NFKC');
  if (SHAPE.test(plain)) return true;
  // Excel drops the leading zero of someone born in the 2000s. Other numbers have twelve digits too, hence the check digit.
  return /^\d{12}$/.test(plain) && SHAPE.test(`0${plain}`) && passesCheckDigit(`0${plain}`);
}

export const hideResidentNumber = (text: string) => (holdsResidentNumber(text) ? text.replace(/\p{Nd}/gu, '*') : text);
