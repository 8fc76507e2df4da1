// Reads a number or an expression, typed plainly or in TeX, and works out its value.

const SUPERSCRIPTS = /[⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ]+/g;
const FUNCTIONS: Record<string, (value: number) => number> = {
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  ln: Math.log,
  log: Math.log10,
};
const CONSTANTS: Record<string, number> = { π: Math.PI, e: Math.E };
const MULTIPLES: Record<string, number> = { 백: 1e2, 천: 1e3, 만: 1e4, 억: 1e8, 조: 1e12 };
const TEX: Record<string, string> = {
  times: '*',
  cdot: '*',
  div: '÷',
  pi: 'π',
  theta: 'θ',
  alpha: 'α',
  beta: 'β',
  sqrt: '√',
  pm: '±',
  infty: '∞',
  le: '≤',
  leq: '≤',
  ge: '≥',
  geq: '≥',
  lt: '<',
  gt: '>',
  circ: '°',
  dfrac: '⅟',
  tfrac: '⅟',
  frac: '⅟',
  left: '',
  right: '',
};
const TOKEN = /\d+(?:\.\d+)?|\.\d+|sin|cos|tan|ln|log|\S/g;
const LETTER = /^[a-zα-ω]$/;

/** `1만 2천` as 12000. */
function spelledNumber(text: string): string {
  let total = 0;
  let group = 0;
  for (const [, digits, multiple = ''] of text.matchAll(/(?=\S)([\d.]*) ?([백천만억조]?)/g)) {
    const size = MULTIPLES[multiple] ?? 1;
    if (size < 1e4) group += Number(digits || 1) * size;
    else [total, group] = [total + (group + Number(digits || (group ? 0 : 1))) * size, 0];
  }
  return String(total + group);
}

/** One notation for what keyboards, phones and TeX write in several. `⅟` stands for `\frac`. */
export function plainNotation(typed: string): string {
  return typed
    .replace(SUPERSCRIPTS, (power) => `^(${power})`)
    .replace(/(?<=log ?)[₀-₉]+/g, '_{$&}')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKC')
    .replace(/\\(?:text|mathrm)\s*\{([^{}]*)\}/g, '$1')
    .replace(/\$|\\[,;! ()[\]]|\\(?=[{}])|\p{Cf}/gu, '')
    .replace(/(?<=frac) ?(\d) ?(\d)/g, '{$1}{$2}')
    .replace(/\\([a-z]+|%)/g, (_, name: string) => TEX[name] ?? name)
    .replace(/\^\{?°\}?/g, '°')
    .replace(/[−–—]|마이너스(?= ?\d)/g, '-')
    .replace(/^\+\/?-/, '±')
    .replace(/무한대/g, '∞')
    .replace(/∛/g, '√[3]')
    .replace(/[⁄∕]/g, '/')
    .replace(/[×∙⋅]/g, '*')
    .replace(/<=|≦/g, '≤')
    .replace(/>=|≧/g, '≥')
    .replace(/(?<![\d.,])\d{1,3}(?:,\d{3})+(?![\d,])/g, (digits) => digits.replaceAll(',', ''))
    .replace(/(?<![\d.])\d+(?:\.\d+)? ?[백천만억조]+(?: ?\d+ ?[백천만억조]+)*(?: ?\d+)?/g, spelledNumber)
    .replace(/(?<!\d)(\d+) ?분의 ?(\d+)/g, '$2/$1')
    .replace(/(?<=\d) ?(?:퍼센트|프로)/g, '%')
    .replace(/(?:루트|sqrt) ?(?=[\d(])/g, '√')
    .replace(/(?<![a-z])pi(?![a-z])|(?<=\d ?)파이/g, 'π')
    .trim();
}

/** A difference of equal terms is 0, not what rounding leaves of them. */
export const add = (a: number, b: number) => (Math.abs(a + b) < 1e-14 * Math.abs(a) ? 0 : a + b);

const LARGEST_FACTORIAL = 170;
const factorial = (n: number): number =>
  n === 0 ? 1 : n > 0 && n <= LARGEST_FACTORIAL ? n * factorial(n - 1) : Number.NaN;

/** Recursive descent. A product written without a sign binds as one with a sign does: `1/2x` is half of x. */
function evaluate(tokens: readonly string[], letterValue: (letter: string) => number): number {
  let at = 0;
  const take = (...wanted: string[]) => wanted.includes(tokens[at] ?? '') && tokens[at++];
  const closed = (bracket: string) => {
    const value = sum();
    return take(bracket) ? value : Number.NaN;
  };

  function atom(): number {
    const token = tokens[at++] ?? '';
    const apply = FUNCTIONS[token];
    if (/\d/.test(token)) return Number(token);
    if (token === '(') return closed(')');
    if (token === '{') return closed('}');
    if (token === '|') return Math.abs(closed('|'));
    if (token === '⅟') return atom() / atom();
    if (token === '√') return take('[') ? ((degree) => atom() ** (1 / degree))(closed(']')) : Math.sqrt(atom());
    if (apply) {
      const base = token === 'log' && take('_') ? apply(atom()) : 1;
      // sin^-1 is the inverse, which is not read.
      const exponent = take('^') ? atom() : 1;
      const isBracketed = tokens[at] === '(' || tokens[at] === '{';
      let argument = isBracketed ? atom() : power();
      while (!isBracketed && LETTER.test(tokens[at] ?? '')) argument *= power();
      return exponent > 0 ? (apply(argument) / base) ** exponent : Number.NaN;
    }
    return LETTER.test(token) ? (CONSTANTS[token] ?? letterValue(token)) : Number.NaN;
  }
  function power(): number {
    const base = atom();
    if (take('!')) return factorial(base);
    if (take('%')) return base / 100;
    return take('^') ? base ** signed() : base;
  }
  function signed(): number {
    const sign = take('+', '-');
    return sign === '-' ? -signed() : sign ? signed() : power();
  }
  function product(): number {
    let value = signed();
    for (;;) {
      if (take('*', '·')) value *= signed();
      else if (take('/', '÷')) value /= signed();
      else if (/^[a-zα-ω({√⅟]/.test(tokens[at] ?? '')) value *= power();
      else return value;
    }
  }
  function sum(): number {
    let value = product();
    while (['+', '-'].includes(tokens[at] ?? '')) value = add(value, product());
    return value;
  }

  const value = sum();
  return at === tokens.length ? value : Number.NaN;
}

/** Words, orders such as `2-1-3` and names such as `3·1` or `h2o` parse as arithmetic, but do not mean it. */
function looksLikeText(text: string): boolean {
  const letters = text.replace(/sin|cos|tan|ln|log/g, ' ');
  return /[a-z]{4}|[a-z]\d|^[a-z]{2,}$|^\w+(?: ?- ?\w){2,}$|^\d+(?:·\d+)+$/.test(letters);
}

/** Arbitrary, but far from whole numbers and from each other, so that unlike expressions cannot agree on all. */
const sampleValue = (letter: string, sample: number) => 1.5 + Math.sin(letter.charCodeAt(0) * (sample + 1.7));
const SAMPLES = [0, 1, 2];

/** Its value at each of a few fixed values of its letters. Undefined for a text that is no expression. */
export function valuesOf(expression: string): number[] | undefined {
  if (looksLikeText(expression.trim())) return undefined;
  const mixed = expression
    .replace(/(?<![\d.^/√])(\d+) +(\d+\/\d+)/g, '($1+$2)')
    .replace(/(?<![\d.^/√])(\d+) *(⅟\{\d+\}\{\d+\})/g, '($1+$2)');
  const tokens = mixed.match(TOKEN) ?? [];
  const values = SAMPLES.map((sample) => evaluate(tokens, (letter) => sampleValue(letter, sample)));
  return values.every(Number.isFinite) ? values : undefined;
}
