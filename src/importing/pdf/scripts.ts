import { type Glyph, isInk } from './geometry.ts';

/** A glyph with whatever is set small above and below its right side. */
export interface Scripted {
  base: Glyph;
  raised: Glyph[];
  lowered: Glyph[];
}

const PLAIN = '0123456789+-−=()n';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎';
const LONGEST_SCRIPT = 16;

const NOTE_MARK = /^[([]?[*＊∗†‡※]|^주?\d+\)|^\[\d+\]/;
const ORDINAL = /^(?:st|nd|rd|th)$/;
const EAST_ASIAN = /[\p{sc=Hangul}\p{sc=Han}]/u;

const textOf = (glyphs: Glyph[]) => glyphs.map(({ text }) => text).join('');

/** How far above the base's line a small glyph stands, in the base's size. 0 for any glyph that is no script. */
function riseOf(glyph: Glyph, base: Glyph): number {
  const rise = (base.baseline - glyph.baseline) / base.size;
  return glyph.size < base.size * 0.87 && (rise > 0.2 || rise < -0.08) ? rise : 0;
}

/** Note marks, the ends of ordinals and glosses in Hanja or English are set small too, and read well as plain text. */
function isNotation(base: Glyph, script: Glyph[]): boolean {
  const text = textOf(script).normalize('NFKC').replaceAll(' ', '');
  if (NOTE_MARK.test(text) || (ORDINAL.test(text) && /\d/.test(base.text))) return false;
  if (EAST_ASIAN.test(base.text)) return /^(?:[\d+\-−=()]|[a-z](?![a-z]))+$/i.test(text);
  const followsLetter = /\p{L}/u.test(base.text);
  return /[\p{L}\p{N}+\-−]/u.test(text) && (followsLetter || !EAST_ASIAN.test(text));
}

function scriptAfter(base: Glyph, following: Glyph[]): Glyph[] {
  const script: Glyph[] = [];
  let right = base.right;
  for (const glyph of following) {
    if (riseOf(glyph, base) === 0 || glyph.left - right > base.size * 0.4) break;
    script.push(glyph);
    right = Math.max(right, glyph.right);
  }
  return script.slice(0, script.findLastIndex(isInk) + 1);
}

/** Hangs each superscript and subscript of a line on the glyph before it. */
export function attachScripts(line: Glyph[]): Scripted[] {
  const attached: Scripted[] = [];
  let next = 0;
  for (const [index, base] of line.entries()) {
    if (index < next) continue;
    const small = scriptAfter(base, line.slice(index + 1, index + 2 + LONGEST_SCRIPT));
    const script = small.length <= LONGEST_SCRIPT && isNotation(base, small) ? small.filter(isInk) : [];
    next = index + 1 + (script.length > 0 ? small.length : 0);
    attached.push({
      base: script.length > 0 ? { ...base, right: Math.max(...script.map(({ right }) => right)) } : base,
      raised: script.filter((glyph) => riseOf(glyph, base) > 0),
      lowered: script.filter((glyph) => riseOf(glyph, base) < 0),
    });
  }
  return attached;
}

/** As in x² and CO₂. Null where Unicode lacks one of the characters, or a script has scripts of its own. */
export function inUnicode({ base, raised, lowered }: Scripted): string | null {
  if (raised.length > 0 && lowered.length > 0) return null;
  const [script, forms] = raised.length > 0 ? [raised, RAISED] : [lowered, LOWERED];
  const shown = script.map(({ text }) => forms[PLAIN.indexOf(text.normalize('NFKC'))]);
  const isNested = script.some((glyph) => riseOf(glyph, script[0] ?? glyph) !== 0);
  return isNested || shown.includes(undefined) ? null : base.text + shown.join('');
}
