// Lengths that are not written as figures of characters, rewritten so that they are.

const DIGITS = '일이삼사오육칠팔구';
const UNITS: Record<string, number> = { 천: 1000, 백: 100, 십: 10 };
const SPELLED = String.raw`(?:[${DIGITS}\d] ?)?[천백](?: ?[${DIGITS}\d]?[백십])*(?: ?\d{2,3})?`;
const SPELLED_LENGTH = new RegExp(
  String.raw`(?<![가-힣\d])${SPELLED}(?= ?글?자| ?(?:~|-|에서|내지|이상) ?(?:${SPELLED}|[\d,]+) ?글?자)`,
  'g',
);

function spelledValue(spelled: string): number {
  let total = 0;
  for (const [, digit, unit = '', rest] of spelled
    .replaceAll(' ', '')
    .matchAll(/(\d|[일이삼사오육칠팔구])?([천백십])|(\d+)$/g)) {
    const times = digit ? Number(digit) || DIGITS.indexOf(digit) + 1 : 1;
    total += rest ? Number(rest) : times * (UNITS[unit] ?? 0);
  }
  return total;
}

const TWO_HUNDREDS = new RegExp(`(?<![가-힣])([${DIGITS}])([${DIGITS}]백 ?자)`, 'g');

/** 천오백 자, 1천 200자 and 칠팔백 자 as 1500자, 1200자 and 700~800자. */
export const withFigures = (text: string) =>
  text.replace(TWO_HUNDREDS, '$1백~$2').replace(SPELLED_LENGTH, (spelled) => String(spelledValue(spelled)));

const COUNTS = ['한', '두', '세', '네', '다섯', '여섯', '일곱', '여덟', '아홉', '열'];
const COUNT = String.raw`(\d{1,2}(?:\.\d)?|${COUNTS.join('|')})`;
const SHEETS = new RegExp(
  String.raw`(?<![\d가-힣])${COUNT}(?: ?([~-]|에서|내지|±) ?${COUNT})? ?[매장]( ?반)?(?: ?\([\d,]+ ?자\))?(?: ?분량)?`,
  'g',
);
const USUAL_SHEET = 200;

/** 원고지 4~5매 as 800~1000자. A sheet has 200 squares unless the text says otherwise, and a bare count means about. */
export function sheetsAsCharacters(text: string): string {
  if (!text.includes('원고지')) return text;
  const [stated = '', before, after] = /([\d,]+) ?자(?:용|짜리)? ?원고지|원고지 ?\(([\d,]+) ?자\)/.exec(text) ?? [];
  const size = Number((before ?? after)?.replace(',', '')) || USUAL_SHEET;
  const characters = (count: string, half = '') =>
    ((Number(count) || COUNTS.indexOf(count) + 1) + (half ? 0.5 : 0)) * size;
  return text.replace(stated, ' ').replace(SHEETS, (whole, from, joint, to, half, at: number, all: string) => {
    if (to) return `${characters(from)}${joint}${characters(to, half)}자`;
    const isBare = /^(?: ?[).,\]>]|로|으로|의|$)/.test(all.slice(at + whole.length));
    return `${characters(from, half)}자${isBare ? ' 내외' : ''}`;
  });
}
