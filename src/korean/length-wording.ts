import { sheetsAsCharacters, withFigures } from './length-figures.ts';

export interface LengthRange {
  min: number | null;
  max: number | null;
}

const NUMBER = String.raw`(?<![\d,])(\d{1,2},\d{3}|\d{1,5})`;
const UNIT = ' ?글?자';
const PLUS_MINUS = String.raw`(?:±|\+ ?/? ?-)`;
/** 내외 and 안팎 are taken as a tenth either way. */
const LEEWAY = 0.1;

type ToRange = (first: number, second: number) => LengthRange;

/** Wordings with two numbers come first, since each contains a shorter wording. */
const WORDINGS: [RegExp, ToRange][] = (
  [
    [
      String.raw`${NUMBER}(?:${UNIT})? ?(?:내외)? ?[(\[,]? ?${PLUS_MINUS} ?(\d{1,2}) ?%`,
      (middle, percent) => around(middle, (middle * percent) / 100),
    ],
    [String.raw`${NUMBER}(?:${UNIT})? ?(?:내외)? ?[(\[,]? ?${PLUS_MINUS} ?${NUMBER} ?\)?${UNIT}`, around],
    [String.raw`${NUMBER}${UNIT} ?(?:내외)? ?[(\[,]? ?${PLUS_MINUS} ?${NUMBER}`, around],
    [`${NUMBER}(?:${UNIT})? ?이상 ?[~,]? ?${NUMBER}${UNIT} ?미만`, (min, max) => between(min, max - 1)],
    [`${NUMBER}(?:${UNIT})? ?(?:이상 ?[~,-]?|[~-]|에서|부터|내지) ?${NUMBER}${UNIT}`, between],
    [`최소 ?${NUMBER}${UNIT}[ ,]{0,2}최대 ?${NUMBER}${UNIT}`, between],
    [`${NUMBER}${UNIT} ?(?:내외|안팎|정도|가량|전후)`, (middle) => around(middle, middle * LEEWAY)],
    [`(?<![가-힣])(?:약|대략) ?${NUMBER}${UNIT}(?! ?(?:이[내하상]|미만))`, (middle) => around(middle, middle * LEEWAY)],
    [`${NUMBER}${UNIT} ?(?:이내|이하|까지|[를을] ?넘지)`, (max) => ({ min: null, max })],
    [`최대 ?${NUMBER}${UNIT}`, (max) => ({ min: null, max })],
    [`${NUMBER}${UNIT} ?미만`, (max) => ({ min: null, max: max - 1 })],
    [`${NUMBER}${UNIT} ?이상`, (min) => ({ min, max: null })],
    [`최소 ?${NUMBER}${UNIT}`, (min) => ({ min, max: null })],
  ] satisfies [string, ToRange][]
).map(([source, toRange]) => [new RegExp(source), toRange]);

function around(middle: number, leeway: number): LengthRange {
  return { min: Math.max(0, Math.round(middle - leeway)), max: Math.round(middle + leeway) };
}

function between(first: number, second: number): LengthRange {
  return { min: Math.min(first, second), max: Math.max(first, second) };
}

const toNumber = (written = '') => Number(written.replace(',', ''));

const FIGURE = String.raw`(?:\d,\d{3}|\d{3,4})`;
const FIGURES = String.raw`${FIGURE}(?: ?(?:[~-]|${PLUS_MINUS}) ?(?:${FIGURE}|\d\d))?(?![\d년%])`;
/** Figures with no 자 are a length after 분량, or bracketed at the end of a task, where years would not stand. */
const UNITLESS = [
  new RegExp(`((?:분량|글자 ?수)(?: ?[:은는(] ?| )${FIGURES})(?! ?[글자~±-])`),
  new RegExp(
    String.raw`((?:^|[.?)\]>] ?|[오라] )[([<〈【] ?${FIGURES})(?= ?(?:내외|안팎|이내|이하|이상)? ?(?:[,/][^)\]>]{0,8}점)?[)\]>〉】](?: ?[([<〈【][^)\]>]{1,10}[)\]>〉】])? ?$)`,
  ),
];
const withUnit = (text: string) => UNITLESS.reduce((written, pattern) => written.replace(pattern, '$1자'), text);

/** Folds full-width forms, the many tildes and dashes, and runs of white space. */
function simplify(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[∼〜⁓]/g, '~')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ');
}

function rangeIn(simple: string): LengthRange | null {
  for (const [pattern, toRange] of WORDINGS) {
    const match = pattern.exec(simple);
    if (!match) continue;
    const range = toRange(toNumber(match[1]), toNumber(match[2]));
    if ((range.max ?? range.min ?? 0) > 0) return { min: range.min || null, max: range.max };
  }
  return null;
}

/** The length that a 논제 asks for, in characters, or null when it states none. */
export function readLength(text: string): LengthRange | null {
  const simple = withFigures(simplify(text));
  return rangeIn(simple) ?? rangeIn(sheetsAsCharacters(simple)) ?? rangeIn(withUnit(simple));
}

const OTHER_LENGTH =
  /(?:\d[\d,]*(?: ?[~-] ?\d[\d,]*)?|(?<![가-힣])(?:열?(?:[한두세네]|다섯|여섯|일곱|여덟|아홉)|[열반]|스무)) ?(?:(?:줄|행|문장|단어|어절|문단|단락|쪽|페이지|면|매|장|글?자|words?) ?(?:이내|이하|이상|내외|안팎|정도|가량|분량|미만)|(?:줄|문장|단어|어절|글?자|words?)(?=으?로 | ?[)\]>]))|A4(?: ?용지)? ?\S{1,2} ?[쪽장매면](?! ?(?:이[내하상]|내외))|분량 ?: ?[^)\]>]{1,20}/;

/** The wording of a length that `readLength` cannot turn into characters, such as 10줄 이내. */
export const unreadLength = (text: string) =>
  readLength(text) ? null : (OTHER_LENGTH.exec(simplify(text))?.[0] ?? null);

/** A question's weight, as in [40점] or 배점 25점. A score mentioned in running text is not one. */
export function readPoints(text: string): number | null {
  const simple = simplify(text);
  const match =
    /배점 ?[:은]? ?(\d{1,4}(?:\.\d)?)/.exec(simple) ??
    /[([<〈【,/] ?(?:총 ?)?(\d{1,4}(?:\.\d)?) ?점 ?(?:만점 ?)?[)\]>〉】,/]/.exec(simple) ??
    /[.?)\]>] (\d{1,3}) ?점 ?$/.exec(simple);
  return match ? Number(match[1]) : null;
}

/** Universities count spaces unless they say otherwise. */
export function countsSpaces(text: string): boolean {
  return !/(?:띄어 ?쓰기|공백|빈 ?칸)(?:[은는을를]| ?(?:[와과및,·]) ?(?:문장 ?)?부호[은는을를]?)? ?(?:(?:글자 ?수|분량)에서? ?)?(?:제외|미포함|불포함|빼고|없이|(?:포함하지|포함되지|세지) ?않)/.test(
    simplify(text),
  );
}
