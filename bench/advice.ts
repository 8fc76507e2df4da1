// Counts the advice rules' alarms on edited prose, one sentence a line:
//   npx tsx bench/advice.ts [file] [--list]
// Every flagged sentence counts as a false alarm, even where the prose really is at fault.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { splitSentences } from '../src/korean/sentences.ts';
import { findHits } from '../src/marking/advice/index.ts';

const MOST_PER_HUNDRED = 1;
/** About 500 characters. The rules on repetition, and the caps, only work on a whole answer. */
const SENTENCES_PER_ANSWER = 10;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { list: { type: 'boolean' } } });
const file = positionals[0] ?? fileURLToPath(new URL('../../shared/korean/edited-prose.txt', import.meta.url));
const lines = existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean) : [];
if (lines.length === 0) {
  console.error(`No sentences in ${file}. Name a text file with one sentence a line.`);
  process.exit(2);
}

const byRule = new Map<string, number>();
let flagged = 0;
for (let first = 0; first < lines.length; first += SENTENCES_PER_ANSWER) {
  const answer = lines.slice(first, first + SENTENCES_PER_ANSWER).join('\n');
  const flaggedLines = new Set<number>();
  for (const { rule, start, end } of findHits(answer, splitSentences(answer))) {
    flaggedLines.add(answer.lastIndexOf('\n', start));
    byRule.set(rule, (byRule.get(rule) ?? 0) + 1);
    const shown = `${answer.slice(Math.max(0, start - 10), start)}[${answer.slice(start, end)}]`;
    if (values.list) console.log(`${rule}\t${shown.replaceAll('\n', ' ')}`);
  }
  flagged += flaggedLines.size;
}

const perHundred = (count: number) => (100 * count) / lines.length;
const rate = (count: number) => `${perHundred(count).toFixed(2)} per 100 (${count})`;
for (const [rule, count] of [...byRule].sort((a, b) => b[1] - a[1])) console.log(`${rate(count)}\t${rule}`);
console.log(
  `${lines.length} sentences, in answers of ${SENTENCES_PER_ANSWER}: ${rate(flagged)}; limit ${MOST_PER_HUNDRED}`,
);

// The caps hide repeats, above all in prose that really is in 경어체, so the uncapped rate is shown too.
const alone = lines.map((line) => findHits(line, splitSentences(line))).filter((hits) => hits.length > 0);
const notHonorific = alone.filter((hits) => hits.some(({ rule }) => rule !== 'honorific' && rule !== 'humble'));
console.log(`Each sentence alone: ${rate(alone.length)}; leaving out 경어체: ${rate(notHonorific.length)}`);
if (perHundred(flagged) > MOST_PER_HUNDRED) process.exitCode = 1;
