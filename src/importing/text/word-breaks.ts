import type { ImportWarning } from '../../contract/paper-draft.ts';

export const GUESSED_SPACING: ImportWarning = {
  message: '줄이 바뀌는 자리의 띄어쓰기를 추정해 이었습니다. 틀린 곳이 없는지 확인해 주세요.',
  place: '문서 전체',
};

/** Endings that never begin a word, so a line that starts with one broke inside a word. */
const BOUND =
  /^(?:[은는을를에의가와과로며고다서게]|으로\S*|에[서게는도]\S*|이[다며고었]\S*|[했였었았]\S+|[는된]다\S*|적[인으]\S*|들[은이을의에과]|부터|까지|처럼|시오)[.,?!”’]*$/;
const LIKELY_BOUND = /^(?:[도만지기면야요니라나까던든할한된될인적들]$|하[는고여며게지기였면다]|되[는고어었며지기])/;
const USUALLY_LAST = /[은는을를의에와과며고게면된한할던]$/;
const LONGEST_WORD = 12;

const wordsOf = (line: string) =>
  line
    .replace(/<\/?u>/g, '')
    .trim()
    .split(/\s+/);

/** How the text itself spaces each syllable and pair, as log odds of a space, and how its words begin. */
function learnSpacing(lines: string[]) {
  const counts = new Map<string, { spaced: number; joined: number }>();
  const beginnings = new Set<string>();
  for (const words of lines.map(wordsOf)) {
    for (const word of words.slice(1)) {
      for (let length = 2; length <= Math.min(word.length, LONGEST_WORD); length++)
        beginnings.add(word.slice(0, length));
    }
    for (const [, first, gap, second] of words.join(' ').matchAll(/([가-힣])(?=( ?)([가-힣]))/g)) {
      for (const key of [`${first}_`, `_${second}`, `${first}${second}`]) {
        const count = counts.get(key) ?? { spaced: 0, joined: 0 };
        count[gap ? 'spaced' : 'joined'] += 1;
        counts.set(key, count);
      }
    }
  }
  const odds = (key: string) =>
    Math.log(((counts.get(key)?.spaced ?? 0) + 0.4) / ((counts.get(key)?.joined ?? 0) + 0.5));
  return { odds, beginnings };
}

/** Whether a text's lines break inside words, judged from the lines that continue another. */
export function breaksInsideWords(breaks: string[]): boolean {
  return breaks.filter((next) => BOUND.test(wordsOf(next)[0] ?? '')).length > breaks.length * 0.015;
}

/** Guesses whether a space fell at a line break, for files that break inside words and do not say. */
export function spacingJudge(lines: string[]): (line: string, next: string) => boolean {
  const { odds, beginnings } = learnSpacing(lines);
  return (line, next) => {
    const [before = '', after = ''] = [wordsOf(line).at(-1), wordsOf(next)[0]];
    if (/^[.,)\]”’」』]/.test(after) || /[([“‘「『·-]$/.test(before)) return false;
    if (/[.,?!]$/.test(before)) return true;
    if (BOUND.test(after)) return false;
    if (!/[가-힣]$/.test(before) || !/^[가-힣]/.test(after)) return true;
    const [last, first] = [before.slice(-1), after.charAt(0)];
    const evidence = [
      odds(`${last}_`) + odds(`_${first}`) + odds(last + first),
      USUALLY_LAST.test(before) && before.length > 1 ? 2.5 : 0,
      LIKELY_BOUND.test(after) ? -1.5 : 0,
      beginnings.has(before + first) ? -3 : 0,
      beginnings.has(after.slice(0, 2)) ? 2 : 0,
    ];
    return evidence.reduce((sum, weight) => sum + weight) > 0;
  };
}

/** Hangul takes two columns. */
export const widthOf = (line: string) => line.length + (line.match(/[^ -~]/g)?.length ?? 0);

const NEARBY_LINES = 8;

/**
 * Whether a space fell at the end of a wrapped line of typed text. Where wrapped lines nearby kept their last space,
 * one that has none broke inside a word. Elsewhere it is a guess.
 */
export function spacingAtWraps(lines: string[], wrapped: boolean[]): (at: number) => boolean {
  const needsSpace = spacingJudge(lines);
  const keptSpace = lines.map((line, at) => wrapped[at] && line.endsWith(' '));
  return (at) => {
    const [line = '', next = ''] = lines.slice(at, at + 2);
    if (line.endsWith(' ')) return true;
    const nearby = keptSpace.slice(Math.max(0, at - NEARBY_LINES), at + NEARBY_LINES);
    return nearby.filter(Boolean).length >= 3 && !line.endsWith(',') ? false : needsSpace(line, next);
  };
}
