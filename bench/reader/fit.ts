// Fits the reader's read-out, and measures it with each question left out of its own fit:
//   npx tsx bench/reader/fit.ts CACHE_FOLDER SET_FOLDER... [--write]
// The project's own samples are always among the sets. Answers have `scores` out of 10 or 100, and perhaps
// `verdicts`. What the cache lacks is read by the model that `nonsul fetch-model` fetched, which takes about an hour
// for 200 answers. `--write` saves the read-out, and the samples' left-out readings that `npm test` checks.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { QuestionContent } from '../../src/contract/question.ts';
import { CREDIT } from '../../src/contract/scorer.ts';
import { mean } from '../../src/contract/scores.ts';
import { createReaderJudge, markAnswer, type Probe, rulesJudge } from '../../src/marking/index.ts';
import { priorOf } from '../../src/marking/judges/reader-judge.ts';
import { overlapFinder } from '../../src/marking/text/overlap.ts';
import { readReaderSettings } from '../../src/server/marking/reader/index.ts';
import { loadStateReader } from '../../src/server/marking/reader/inference.ts';
import { leaningOf, READ_OUT_PATH } from '../../src/server/marking/reader/read-out.ts';
import { packagePath } from '../../src/server/platform/package.ts';
import { keyOf, RECORDED_LEANINGS } from '../../tests/support/reader.ts';
import { type LabelledAnswer, readClasses } from './labelled-sets.ts';
import { measure } from './measure.ts';
import { readOutFitter } from './regression.ts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: 'boolean' } } });
const [cache, ...folders] = positionals;
const SAMPLES = packagePath('assets', 'samples');
const hashOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

let model: ReturnType<typeof loadStateReader> | undefined;

async function statesOf({ essay, claims }: Probe): Promise<Float32Array[]> {
  const pathOf = (claim: string) => join(cache, hashOf([essay, claim]));
  const unread = claims.filter((claim) => !existsSync(pathOf(claim)));
  if (unread.length > 0) {
    const { folder, threads } = readReaderSettings(process.env);
    model ??= loadStateReader(folder, threads);
    mkdirSync(cache, { recursive: true });
    for (const [at, state] of (await (await model)({ essay, claims: unread })).entries())
      writeFileSync(pathOf(unread[at]), state);
  }
  return claims.map((claim) => new Float32Array(Uint8Array.from(readFileSync(pathOf(claim))).buffer));
}

/** A point that was proposed from the sample answer has no label. It takes its answer's score, and counts for less. */
const UNLABELLED_WEIGHT = 0.5;
const OFF_SUBJECT_WEIGHT = 2;

const examples = [];

/** Only of answers that reach the model: copied text, for one, is settled before. */
async function addExamples(
  name: string,
  question: QuestionContent,
  answer: LabelledAnswer,
  scale: number,
  weight = UNLABELLED_WEIGHT,
) {
  let states: Float32Array[] = [];
  const reader = createReaderJudge(async (probe) => {
    states = await statesOf(probe);
    return [];
  });
  async function assess(task) {
    const verdicts = await reader.assess(task);
    for (const [at, state] of states.entries()) {
      const point = question.rubric.keyPoints[at];
      const label = point.proposed
        ? { target: mean(answer.scores) / scale, weight }
        : { target: CREDIT[answer.verdicts[point.id]], weight: 1 };
      examples.push({ name, state, offset: priorOf(point, overlapFinder(task.sentences)(point)), ...label });
    }
    return verdicts;
  }
  await markAnswer({ ...reader, assess }, { question, answer: answer.text });
}

const sets = [...folders, SAMPLES].map((folder) => {
  const classes = readClasses(folder);
  const answers = classes.flatMap(({ answers }) => answers);
  const forms = [answers.every(({ verdicts }) => verdicts) && 'question', folder !== SAMPLES && 'withoutPoints'];
  return {
    folder,
    classes,
    forms: forms.filter(Boolean),
    scale: answers.some(({ scores }) => mean(scores) > 10) ? 100 : 10,
  };
});
for (const { classes, forms, scale } of sets) {
  for (const labelled of classes) {
    for (const form of forms) {
      for (const answer of labelled.answers) await addExamples(labelled.name, labelled[form], answer, scale);
    }
  }
}
// From scores alone it would learn that a well-written essay makes every point. So each class of the first set also gets
// the best answer to another question.
for (const [at, { name, withoutPoints }] of sets[0].classes.entries()) {
  const [best] = sets[0].classes.at(at - 1).answers.toSorted((a, b) => mean(b.scores) - mean(a.scores));
  await addExamples(name, withoutPoints, { ...best, scores: [0] }, 1, OFF_SUBJECT_WEIGHT);
}
const fitWith = readOutFitter(examples);
const fitWithout = (name?: string) => fitWith(examples.map((example) => (example.name === name ? 0 : example.weight)));
console.log(`Fitting on ${examples.length} points.`);

/** Each sample essay's leanings, in the order of its question's key points. */
const recorded: Record<string, number[]> = {};

function judgeWithout(name: string, isRecorded: boolean) {
  const fitted = fitWithout(name);
  return createReaderJudge(async (probe) => {
    const leanings = (await statesOf(probe)).map((state) => Number(leaningOf(state, fitted).toFixed(2)));
    if (isRecorded) recorded[keyOf(probe)] = leanings;
    return leanings;
  });
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
for (const { folder, classes, forms } of sets) {
  const readers = classes.map(({ name }) => judgeWithout(name, folder === SAMPLES));
  console.log(folder);
  for (const form of forms) {
    for (const kind of ['reader', 'rules']) {
      const { spearman, decided, falseCredit, falseFault, totals } = await measure(
        classes.map((each, at) => ({
          ...each,
          question: each[form],
          judge: kind === 'reader' ? readers[at] : rulesJudge,
        })),
      );
      const truth = `decided ${percent(decided)}, false credit ${percent(falseCredit)}, false fault ${percent(falseFault)}`;
      console.log(
        `  ${kind}, points ${form === 'question' ? `given: ${truth},` : 'proposed:'} Spearman ${spearman.toFixed(3)}`,
      );
      const groupOf = ({ kind, scores }) =>
        kind ??
        `labelled ${['under 35', '35 to 84', '85 up'][Number(mean(scores) >= 35) + Number(mean(scores) >= 85)]}`;
      const groups = [...new Set(totals.map(({ answer }) => groupOf(answer)))].map(
        (group) =>
          `${group} ${mean(totals.filter(({ answer }) => groupOf(answer) === group).map(({ total }) => total)).toFixed(0)}`,
      );
      console.log(`    mean scores: ${groups.sort().join(', ')}`);
    }
  }
}

if (values.write) {
  writeFileSync(READ_OUT_PATH, `${JSON.stringify(fitWithout())}\n`);
  writeFileSync(RECORDED_LEANINGS, `${JSON.stringify(recorded)}\n`);
}
