import type { Finding } from '../../contract/evaluation.ts';

/** A place that one rule objects to. */
export interface Hit {
  rule: string;
  kind: Finding['kind'];
  start: number;
  end: number;
  message: string;
  replacement: string | null;
}

interface PatternRule {
  id: string;
  /** Global, and with bounded repeats only, so that matching takes linear time. */
  pattern: RegExp;
  message: string;
  /** Given only where the correction is certain. `$1` stands for a group of the pattern. */
  fix: string | null;
}

export function matchRules(rules: readonly PatternRule[], text: string, kind: Hit['kind']): Hit[] {
  return rules.flatMap(({ id, pattern, message, fix }) =>
    Array.from(text.matchAll(pattern), (match) => ({
      rule: id,
      kind,
      start: match.index,
      end: match.index + match[0].length,
      message,
      replacement: fix?.replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? '') ?? null,
    })),
  );
}

const FINALS = ' ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';
const OPEN_SYLLABLES = 19 * 21;

/** A character class of every syllable whose 받침 is one of `finals`; a space means no 받침. */
function syllablesEndingIn(finals: string): string {
  const syllables = [...finals].flatMap((final) =>
    Array.from({ length: OPEN_SYLLABLES }, (_, index) =>
      String.fromCharCode(0xac00 + index * FINALS.length + FINALS.indexOf(final)),
    ),
  );
  return `[${syllables.join('')}]`;
}

/**
 * A regular expression with three shorthands: `«` and `»` are the start and end of a Korean word,
 * and `{ㄴㄹ}` is any syllable with one of those 받침 (`_` for none).
 */
function korean(source: string): RegExp {
  const expanded = source
    .replaceAll('«', '(?<![가-힣])')
    .replaceAll('»', '(?![가-힣])')
    .replace(/\{([_ㄱ-ㅎ]+)\}/g, (_, finals: string) => syllablesEndingIn(finals.replace('_', ' ')));
  return new RegExp(expanded, 'g');
}

/** The pattern, its certain correction if it has one, and why. */
type Row = readonly [pattern: string, fix: string | null, message: string];

/** Rows of one group share a name, and so share a cap. */
export function ruleGroup(id: string, rows: readonly Row[]): PatternRule[] {
  return rows.map(([pattern, fix, message]) => ({ id, pattern: korean(pattern), fix, message }));
}
