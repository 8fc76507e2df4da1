import type { Finding } from '../../contract/evaluation.ts';
import type { Sentence } from '../../korean/sentences.ts';
import { IDENTITY } from './identity.ts';
import { MISSPELT_WORDS } from './misspelt-words.ts';
import { REGISTER } from './register.ts';
import { type Hit, matchRules } from './rule.ts';
import { doubledWords, overlongSentences, repeatedConnectives, repeatedSentences } from './sentence-shape.ts';
import { SPACING } from './spacing.ts';
import { SPELLING } from './spelling.ts';

/** A student learns nothing from the fourth note on one mistake, and it would bury the others. */
const MOST_PER_RULE = 3;
/** 경어체 is one choice made for the whole answer, so it gets one note. */
const mostFor = (rule: string) => (rule === 'honorific' ? 1 : MOST_PER_RULE);

const SYLLABLE = /[가-힣]/;
const LONGEST_WORD = 12;

const QUOTATION =
  /“[^“”\n]{0,400}”|‘[^‘’\n]{0,400}’|"[^"\n]{0,400}"|'[^'\n]{0,400}'|「[^「」\n]{0,400}」|『[^『』\n]{0,400}』/g;

/** Blanks out quotations, whose wording is the source's, and keeps every offset. */
function withoutQuotations(text: string): string {
  return text.replace(QUOTATION, (quotation) => '_'.repeat(quotation.length));
}

/** A correction reads better as 시작됬다 → 시작됐다 than as one syllable. */
function takeWholeWords(hit: Hit, answer: string, taken: Uint8Array): Hit {
  if (!hit.replacement) return hit;
  const isFree = (at: number) => !taken[at] && SYLLABLE.test(answer.charAt(at));
  let { start, end } = hit;
  while (hit.start - start < LONGEST_WORD && isFree(start - 1)) start -= 1;
  while (end - hit.end < LONGEST_WORD && isFree(end)) end += 1;
  taken.fill(1, start, end);
  const replacement = answer.slice(start, hit.start) + hit.replacement + answer.slice(hit.end, end);
  return { ...hit, start, end, replacement };
}

/** The longest stretch of a sentence that no other note has taken, less its outer spaces. */
function freeStretch(hit: Hit, answer: string, taken: Uint8Array): Hit {
  let best = { start: hit.start, end: hit.start };
  let start = hit.start;
  for (let at = hit.start; at < hit.end; at += 1) {
    const isSpace = answer.charAt(at).trim() === '';
    if (taken[at] || (isSpace && at === start)) start = at + 1;
    else if (!isSpace && at + 1 - start > best.end - best.start) best = { start, end: at + 1 };
  }
  return { ...hit, ...best };
}

/** The advice with each rule's name, in reading order. Where two rules want the same text, the earlier one here has it. */
export function findHits(answer: string, sentences: readonly Sentence[]): Hit[] {
  const ownWords = withoutQuotations(answer);
  const taken = new Uint8Array(answer.length);
  const counts = new Map<string, number>();
  let kept: Hit[] = [];
  const keep = (hit: Hit) => {
    const count = counts.get(hit.rule) ?? 0;
    if (count >= mostFor(hit.rule) || hit.start === hit.end || taken.subarray(hit.start, hit.end).includes(1)) return;
    counts.set(hit.rule, count + 1);
    taken.fill(1, hit.start, hit.end);
    kept.push(hit);
  };

  [
    ...matchRules(IDENTITY, ownWords, 'style'),
    ...repeatedSentences(sentences),
    ...matchRules([...SPELLING, ...MISSPELT_WORDS, ...SPACING], answer, 'spelling'),
    ...matchRules(REGISTER, ownWords, 'style'),
    ...doubledWords(ownWords),
    ...repeatedConnectives(sentences),
  ].forEach(keep);
  kept = kept.map((hit) => takeWholeWords(hit, answer, taken));
  for (const hit of overlongSentences(sentences)) keep(freeStretch(hit, answer, taken));
  return kept.sort((a, b) => a.start - b.start);
}

/** Spelling and style findings for one answer. None overlaps another. */
export function adviseOn(answer: string, sentences: readonly Sentence[]): Finding[] {
  return findHits(answer, sentences).map(({ start, end, kind, message, replacement }) => ({
    start,
    end,
    quote: answer.slice(start, end),
    kind,
    message,
    replacement,
    source: null,
  }));
}
