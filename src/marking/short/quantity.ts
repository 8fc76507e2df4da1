// A short answer read as mathematics: a value with its unit, a list of them, or an equation or inequality.
import { add, valuesOf } from './expression.ts';
import { spelling } from './wordings.ts';

export interface Quantity {
  /** All that must be the same letter for letter: brackets, commas and signs of relation. */
  form: string;
  values: number[];
  unit: string;
  /** The `x` of `x = 3`. */
  name: string;
}

/** Far longer than any value that a blank asks for, and a bound on the parser's depth. */
const LONGEST = 200;
const UNIT = /(?<=[\d)}π ])(?:[가-힣][가-힣 ]*|[A-Z]{1,2}|°[CF]?)$/;
/** Words that only count. A measure, such as 분 or cm, may be the very thing asked for, so it must be the key's. */
const COUNTER = /^(?:원|명|개|번|회|가지|년|세|살|점|배|마리|권|장|대)?$/;
const RELATION = /([=<>≤≥])/;
const MIRRORED: Record<string, string> = { '>': '<', '≥': '≤' };

/** Each relation as `difference, sign, 0`, scaled so that `y = 2x` and `4x - 2y = 0` come out alike. */
function readRelations(text: string): Pick<Quantity, 'form' | 'values'> | undefined {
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

function readValues(text: string): Pick<Quantity, 'form' | 'values'> | undefined {
  if (!text.includes(',')) {
    if (RELATION.test(text)) return readRelations(text);
    const values = valuesOf(text);
    return values && { form: '', values };
  }
  const [, open = '', inside = text, close = ''] = /^([([])(.*)([)\]])$/.exec(text) ?? [];
  const items = inside.split(',').map((item) => readValues(item.trim()));
  if (!items.every((item) => item !== undefined)) return undefined;
  return { form: open + items.map(({ form }) => form).join() + close, values: items.flatMap(({ values }) => values) };
}

/** Each way to read a text in plain notation: `x = 3` is both an equation and the value 3. None for words. */
export function readQuantities(text: string): Quantity[] {
  if (text.length > LONGEST) return [];
  const unit = spelling(UNIT.exec(text)?.[0] ?? '');
  const bare = text.replace(UNIT, '').trim();
  const [, name = '', named] = /^([a-zα-ω](?:\([a-z]\))?) ?=([^=]+)$/i.exec(bare) ?? [];
  const [value, whole] = [named ? readValues(named.trim()) : undefined, readValues(bare)];
  return [...(value ? [{ ...value, unit, name }] : []), ...(whole ? [{ ...whole, unit, name: '' }] : [])];
}

/** Only what floating point loses is forgiven: 3.46 is not 2√3. */
const isSameValue = (a: number, b = Number.NaN) =>
  Number.isSafeInteger(a) && Number.isSafeInteger(b) ? a === b : Math.abs(a - b) <= 1e-12 * Math.abs(a);

export const isSameQuantity = (key: Quantity, given: Quantity) =>
  key.form === given.form &&
  (key.name === given.name || !key.name || !given.name) &&
  (key.unit === given.unit || (COUNTER.test(key.unit + given.unit) && !(key.unit && given.unit))) &&
  key.values.length === given.values.length &&
  key.values.every((value, at) => isSameValue(value, given.values[at]));
