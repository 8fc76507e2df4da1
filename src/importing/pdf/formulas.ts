import { type Glyph, isInk } from './geometry.ts';
import { attachScripts, inUnicode, type Scripted } from './scripts.ts';

const OPERATOR = /^[-+−=×÷±·⋅/≤≥≠≈∝→∈∑∏∫√]$/;
const LARGE_OPERATOR = /^[∑∏∫√]$/;
const OPERAND = /^[\p{sc=Latin}\p{sc=Greek}\d∞∂′%!]+$/u;
const MATHS_LETTER = /[\u{1D400}-\u{1D7CB}ℎ]/u;
const COMMANDS: Record<string, string> = {
  '\\': '\\backslash ',
  '^': '\\wedge ',
  '~': '\\sim ',
  '√': '\\surd ',
  $: '＄',
};

/** Over the letters that `rolesOf` gives. Only an operator or a fraction carries a formula across a space. */
const FORMULA = /[aof](?:[aof]|\.(?=a)|(?<=[of]) +(?=[aof])| +(?=[of]))*/g;

const isApart = (last: Glyph, next: Glyph) => next.left - last.right > Math.max(last.size, next.size) * 0.2;

const escaped = (text: string) =>
  text.normalize('NFKC').replace(/[\\^~√${}%&#_]/g, (sign) => COMMANDS[sign] ?? `\\${sign}`);

function texOfAll(parts: Scripted[]): string {
  const script = (sign: string, glyphs: Glyph[]) => (glyphs.length > 0 ? `${sign}{${texOf(glyphs)}}` : '');
  return parts
    .map(({ base, raised, lowered }) => (base.tex ?? escaped(base.text)) + script('_', lowered) + script('^', raised))
    .join('')
    .replace(/[가-힣]+(?: +[가-힣]+)*/g, '\\text{$&}')
    .replace(/\\text\{(\\text\{[^}]*\})\}/g, '$1')
    .replace(/(?<![a-z\\])(?:log|ln|lim|sin|cos|tan|exp|max|min)(?![a-z])/g, '\\$& ')
    .replace(/ +/g, ' ')
    .trim();
}

/** Puts in the spaces that a file leaves to the gaps between its glyphs. */
const spaced = (parts: Scripted[]) =>
  parts.flatMap((part, index): Scripted[] => {
    const last = parts[index - 1]?.base;
    if (!last || !isInk(last) || !isInk(part.base) || !isApart(last, part.base)) return [part];
    const space = { text: ' ', left: last.right, right: part.base.left, baseline: last.baseline, size: last.size };
    return [{ base: space, raised: [], lowered: [] }, part];
  });

/** One line of glyphs as TeX. */
export const texOf = (line: Glyph[]): string => texOfAll(spaced(attachScripts(line)));

/** `a` for an operand, `o` an operator, `f` a fraction or root, and `x` for what is no part of a formula. */
function roleOf({ base }: Scripted): string {
  if (base.tex) return 'f';
  if (!isInk(base)) return base.right - base.left > base.size * 1.2 ? 'x' : ' ';
  if (OPERATOR.test(base.text)) return 'o';
  if (/^[()<>]$/.test(base.text)) return base.text;
  if (/^[.,]$/.test(base.text)) return '.';
  return OPERAND.test(base.text.normalize('NFKC')) ? 'a' : 'x';
}

/** Brackets belong to a formula only in pairs, and `<` only between its terms, so that (가) and <자료 1> stay labels. */
function rolesOf(parts: Scripted[]): string {
  let roles = parts
    .map(roleOf)
    .join('')
    .replace(/(?<=[af)] )[<>](?= [af(])|(?<=[af)])[<>](?=[af(])/g, 'o');
  for (let before = ''; before !== roles; ) {
    before = roles;
    roles = roles.replace(/\([aof. ]+\)/g, (group) => 'a'.repeat(group.length));
  }
  return roles;
}

/** Whether plain text would lose something of it. */
function needsTex(parts: Scripted[]): boolean {
  if (parts.some((part) => part.base.tex || inUnicode(part) === null)) return true;
  const has = (pattern: RegExp) => parts.some(({ base }) => pattern.test(base.text));
  const hasVariable = has(MATHS_LETTER) || parts.some(({ base }) => base.inMathsFont && /\p{L}/u.test(base.text));
  return (hasVariable && has(OPERATOR)) || (has(LARGE_OPERATOR) && (hasVariable || has(OPERAND)));
}

function asPlainText(part: Scripted): Glyph {
  const { base } = part;
  return {
    ...base,
    text: inUnicode(part) ?? `${base.text}$$${texOfAll([{ ...part, base: { ...base, tex: '{}' } }])}$$`,
  };
}

/** A line in which each formula has become one glyph: `$$…$$`, or Unicode's raised and lowered figures if they suffice. */
export function withFormulas(line: Glyph[]): Glyph[] {
  const attached = attachScripts(line);
  if (!needsTex(attached)) return attached.map(asPlainText);
  const parts = spaced(attached);
  const glyphs: Glyph[] = [];
  const addPlain = (from: number, to?: number) => {
    const own = parts.slice(from, to).filter((part) => attached.includes(part));
    glyphs.push(...own.map(asPlainText));
  };
  let done = 0;
  for (const { 0: roles, index } of rolesOf(parts).matchAll(FORMULA)) {
    const formula = parts.slice(index, index + roles.length);
    const [first, last] = [formula[0], formula.at(-1)];
    if (!first || !last || !needsTex(formula)) continue;
    addPlain(done, index);
    glyphs.push({ ...first.base, text: `$$${texOfAll(formula)}$$`, right: last.base.right });
    done = index + roles.length;
  }
  addPlain(done);
  return glyphs;
}
