// A short answer read as mathematics: a value with its unit, a list of them, or an equation or inequality.
import { add, valuesOf } from './expression.ts';
import { spelling } from './wordings.ts';

/** One value, equation or inequality. */
interface Part {
  /** Its signs of relation, which must be the same letter for letter. */
  form: string;
  values: number[];
}

export interface Quantity {
  parts: Part[];
  /** Those of a point or an interval. */
  brackets: string;
  /** Whether order means nothing, as among an equation's roots. The parts are then sorted. */
  isSet: boolean;
  unit: string;
  /** The `x` of `x = 3`. */
  name: string;
}

/** Far longer than any value that a blank asks for, and a bound on the parser's depth. */
const LONGEST = 200;
const UNIT = /(?<=[\d)}π ])(?:[가-힣][가-힣 ]*|[A-Z]{1,2}|°[CF]?)$/;
/** Words that only count, and an angle's degrees. A measure, such as 분 or cm, may be the very thing asked for, so it must be the key's. */
const COUNTER = /^(?:원|명|개|번|회|가지|년|세|살|점|배|마리|권|장|대|°)?$/;
const SEPARATOR = /,? ?(?:또는|혹은|이거나| or |그리고|[와과] )|,/;
const UNORDERED = /또는|혹은|이거나| or |[±=<>≤≥]/;
const BRACKETED = /^([([{])(.*,.*)([)\]}])$/;
const RELATION = /([=<>≤≥])/;
const MIRRORED: Record<string, string> = { '>': '<', '≥': '≤' };

/** Each relation as `difference, sign, 0`, scaled so that `y = 2x` and `4x - 2y = 0` come out alike. */
function readRelations(text: string): Part | undefined {
  const parts = text.split(RELATION);
  const relations: { sign: string; values: number[] }[] = [];
  for (let at = 1; at < parts.length; at += 2) {
    const [left, right] = [valuesOf(parts[at - 1] ?? ''), valuesOf(parts[at + 1] ?? '')];
    const sign = parts[at] ?? '';
    if (!left || !right) return undefined;
    const gaps = left.map((value, sample) => add(value, -(right[sample] ?? 0)) * (MIRRORED[sign] ? -1 : 1));
    const [first = 0] = gaps;
    // With no letter in it, every true statement would equal every other.
    if (!first || gaps.every((gap) => gap === first)) return undefined;
    const scale = sign === '=' ? first : Math.abs(first);
    relations.push({ sign: MIRRORED[sign] ?? sign, values: gaps.map((gap) => gap / scale) });
  }
  relations.sort((a, b) => (a.values[1] ?? 0) - (b.values[1] ?? 0));
  return { form: relations.map(({ sign }) => sign).join(''), values: relations.flatMap(({ values }) => values) };
}

function readPart(text: string): Part | undefined {
  if (RELATION.test(text)) return readRelations(text);
  const values = valuesOf(text);
  return values && { form: '', values };
}

const sorted = (parts: Part[]) => parts.toSorted((a, b) => (a.values[1] ?? 0) - (b.values[1] ?? 0));
const bothSigns = (item: string) => (item.includes('±') ? ['+', '-'].map((sign) => item.replace('±', sign)) : item);

/** `isNamed`: the text follows `x =`, so that a list is of roots. */
function readList(text: string, isNamed: boolean): Pick<Quantity, 'parts' | 'brackets' | 'isSet'> | undefined {
  const [, open = '', inside = text, close = ''] = BRACKETED.exec(text) ?? [];
  const parts = inside
    .split(SEPARATOR)
    .flatMap(bothSigns)
    .map((item) => readPart(item.trim()));
  if (!parts.every((part) => part !== undefined)) return undefined;
  const isSet = open ? open === '{' : parts.length > 1 && (isNamed || UNORDERED.test(text));
  return { parts: isSet ? sorted(parts) : parts, brackets: isSet ? '' : open + close, isSet };
}

/** Each way to read a text in plain notation: `x = 3` is both an equation and the value 3. None for words. */
export function readQuantities(text: string): Quantity[] {
  if (text.length > LONGEST) return [];
  const unit = spelling(UNIT.exec(text)?.[0] ?? '').replace(/^도$/, '°');
  const bare = text.replace(UNIT, '').trim();
  const [, name = ''] = /^([a-zα-ω](?:\([a-z]\))?) ?=/i.exec(bare) ?? [];
  const named = name && bare.replace(/ ?= ?/g, '=').replaceAll(`${name}=`, '');
  const [value, whole] = [named && !named.includes('=') && readList(named, true), readList(bare, false)];
  return [...(value ? [{ ...value, unit, name }] : []), ...(whole ? [{ ...whole, unit, name: '' }] : [])];
}

/** Only what floating point loses is forgiven: 3.46 is not 2√3. */
const isSameValue = (a: number, b = Number.NaN) =>
  Number.isSafeInteger(a) && Number.isSafeInteger(b) ? a === b : Math.abs(a - b) <= 1e-12 * Math.abs(a);

const isSamePart = (key: Part, given: Part | undefined) =>
  key.form === given?.form && key.values.every((value, at) => isSameValue(value, given.values[at]));

export function isSameQuantity(key: Quantity, given: Quantity): boolean {
  const inOrder = ({ parts }: Quantity) => (key.isSet || given.isSet ? sorted(parts) : parts);
  return (
    key.brackets === given.brackets &&
    (key.name === given.name || !key.name || !given.name) &&
    (key.unit === given.unit || (COUNTER.test(key.unit + given.unit) && !(key.unit && given.unit))) &&
    key.parts.length === given.parts.length &&
    inOrder(key).every((part, at) => isSamePart(part, inOrder(given)[at]))
  );
}
