// Fits the reader's weights to a scored set, and shows what they are worth on a question left out of the fit:
//   npx tsx bench/reader-fit.ts SET_FOLDER CACHE_FILE [--no-sample]
// Labels run from 0 to 10. The cache holds one read pair a line; pairs that it lacks go to the real model and are added.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readScoredSet } from '../src/cli/scored-set.ts';
import { sum } from '../src/contract/scores.ts';
import type { LabelledQuestion } from '../src/marking/agreement/labelled.ts';
import { spearman } from '../src/marking/agreement/statistics.ts';
import { mean } from '../src/marking/analysis/measures.ts';
import {
  createReaderJudge,
  type Entail,
  type Judge,
  markAnswer,
  type Pair,
  type Reading,
  rulesJudge,
} from '../src/marking/index.ts';
import { pairKey } from '../src/marking/reader/entailment.ts';
import { understand } from '../src/marking/reader/reader-judge.ts';
import { signalsOf, WEIGHTS, type Weights } from '../src/marking/reader/understanding.ts';
import { surveyAnswer } from '../src/marking/rules/rules-judge.ts';
import { createReader, readReaderSettings } from '../src/server/marking/reader/index.ts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { 'no-sample': { type: 'boolean' } } });
const [folder = '', cacheFile = ''] = positionals;
if (!folder || !cacheFile) {
  console.error('Usage: npx tsx bench/reader-fit.ts SET_FOLDER CACHE_FILE [--no-sample]');
  process.exit(2);
}

const cache = new Map<string, Reading>();
for (const line of existsSync(cacheFile) ? readFileSync(cacheFile, 'utf8').split('\n').filter(Boolean) : []) {
  const row: Pair & { reading: Reading } = JSON.parse(line);
  cache.set(pairKey(row), row.reading);
}

const reader = createReader(readReaderSettings(process.env));
let pairsAsked = 0;
const entail: Entail = async (pairs) => {
  pairsAsked += pairs.length;
  for (const pair of pairs.filter((one) => !cache.has(pairKey(one)))) {
    for (const reading of await reader.entail([pair])) {
      cache.set(pairKey(pair), reading);
      appendFileSync(cacheFile, `${JSON.stringify({ ...pair, reading })}\n`);
    }
  }
  return pairs.flatMap((pair) => cache.get(pairKey(pair)) ?? []);
};

const NAMES = Object.keys(WEIGHTS) as (keyof Weights)[];
type Row = { signals: Weights; target: number };

async function rowsOf({ question, answers }: LabelledQuestion): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { text, label } of answers) {
    const assess: Judge['assess'] = async (task) => {
      const survey = await surveyAnswer(task);
      if ('relevant' in survey) return survey;
      const understanding = await understand(survey, entail);
      const { gate, depth } = signalsOf(understanding, { ...understanding.coverage, ideas: null });
      const signals = { ...depth };
      for (const name of NAMES) signals[name] *= gate;
      rows.push({ signals, target: (label - question.base_score) / (100 - question.base_score) });
      return rulesJudge.assess(task);
    };
    await markAnswer({ info: rulesJudge.info, assess }, { question, answer: text });
  }
  return rows;
}

/** Least squares, one weight at a time until they settle. */
function fitWeights(rows: Row[]): Weights {
  const weights = { ...WEIGHTS };
  const residual = ({ signals, target }: Row) => target - sum(NAMES.map((name) => weights[name] * signals[name]));
  for (let round = 0; round < 3000; round += 1) {
    for (const name of NAMES) {
      const spread = sum(rows.map(({ signals }) => signals[name] ** 2));
      if (spread) weights[name] += sum(rows.map((row) => row.signals[name] * residual(row))) / spread;
    }
  }
  return weights;
}

async function correlation(judge: Judge, { question, answers }: LabelledQuestion): Promise<number> {
  const totals: number[] = [];
  for (const { text } of answers) totals.push((await markAnswer(judge, { question, answer: text })).total_score);
  return (
    spearman(
      totals,
      answers.map(({ label }) => label),
    ) || 0
  );
}

try {
  const set = await readScoredSet(folder, 10);
  if (values['no-sample']) for (const { question } of set) question.rubric.sampleAnswer = '';
  const rows: Row[][] = [];
  for (const labelled of set) rows.push(await rowsOf(labelled));
  const characters = sum(set.flatMap(({ answers }) => answers.map(({ text }) => text.length)));
  console.log(`${((1000 * pairsAsked) / characters).toFixed(0)} pairs per 1,000 characters`);

  const fitted = fitWeights(rows.flat());
  console.log(`fitted: ${NAMES.map((name) => `${name} ${fitted[name].toFixed(2)}`).join(', ')}`);
  const judges: Record<string, (left: number) => Judge> = {
    rules: () => rulesJudge,
    'reader, shipped weights': () => createReaderJudge(entail),
    'reader, question left out': (left) => createReaderJudge(entail, fitWeights(rows.toSpliced(left, 1).flat())),
  };
  for (const [name, judgeFor] of Object.entries(judges)) {
    const each: number[] = [];
    for (const [index, labelled] of set.entries()) each.push(await correlation(judgeFor(index), labelled));
    console.log(`${name}: mean Spearman ${mean(each).toFixed(2)} (${each.map((one) => one.toFixed(2)).join(' ')})`);
  }
} finally {
  await reader.close();
}
