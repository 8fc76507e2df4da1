// Fits the reader's read-out, and measures it with each question left out of its own fit:
//   npx tsx bench/reader/fit.ts CACHE_FOLDER SET_FOLDER... [--write]
// The project's own samples are always among the sets. A set whose answers have `verdicts` is fitted on; any other is
// only measured. What the cache lacks is read by the model that `nonsul fetch-model` fetched, which takes about an hour
// for 200 answers. `--write` saves the read-out, and the samples' left-out readings that `npm test` checks.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CREDIT } from '../../src/contract/scorer.ts';
import { mean } from '../../src/contract/scores.ts';
import { createReaderJudge, type Probe, rulesJudge } from '../../src/marking/index.ts';
import { probeFor } from '../../src/marking/judges/probe.ts';
import { OVERLAP_WEIGHT } from '../../src/marking/judges/reader-judge.ts';
import { prepareAnswer } from '../../src/marking/prepare-answer.ts';
import { splitAnswer } from '../../src/marking/text/morphemes.ts';
import { overlapFinder } from '../../src/marking/text/overlap.ts';
import { readReaderSettings } from '../../src/server/marking/reader/index.ts';
import { loadStateReader } from '../../src/server/marking/reader/inference.ts';
import { leaningOf, READ_OUT_PATH } from '../../src/server/marking/reader/read-out.ts';
import { packagePath } from '../../src/server/platform/package.ts';
import { keyOf, RECORDED_LEANINGS } from '../../tests/support/reader.ts';
import { type LabelledClass, readClasses } from './labelled-sets.ts';
import { measure } from './measure.ts';
import { fitReadOut } from './regression.ts';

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

async function examplesOf({ name, question, answers }: LabelledClass) {
  const examples = [];
  for (const { text, verdicts } of answers.filter((answer) => answer.verdicts)) {
    const { sentences } = prepareAnswer(question, text, await splitAnswer(text));
    const states = await statesOf(probeFor(sentences, question.rubric.keyPoints));
    for (const [at, point] of question.rubric.keyPoints.entries()) {
      const offset = OVERLAP_WEIGHT * overlapFinder(sentences)(point).together;
      examples.push({ name, state: states[at], offset, target: CREDIT[verdicts[point.id]] });
    }
  }
  return examples;
}

const sets = [...folders, SAMPLES].map((folder) => ({ folder, classes: readClasses(folder) }));
const examples = [];
for (const labelled of sets.flatMap(({ classes }) => classes)) examples.push(...(await examplesOf(labelled)));
const readOut = fitReadOut(examples);
console.log(`Fitted on ${examples.length} labelled points.`);

/** Each sample essay's leanings, in the order of its question's key points. */
const recorded: Record<string, number[]> = {};

function judgeWithout(name: string, isRecorded: boolean) {
  const others = examples.filter((example) => example.name !== name);
  const fitted = others.length < examples.length ? fitReadOut(others) : readOut;
  return createReaderJudge(async (probe) => {
    const leanings = (await statesOf(probe)).map((state) => Number(leaningOf(state, fitted).toFixed(2)));
    if (isRecorded) recorded[keyOf(probe)] = leanings;
    return leanings;
  });
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
for (const { folder, classes } of sets) {
  const readers = classes.map(({ name }) => judgeWithout(name, folder === SAMPLES));
  const hasPoints = classes.every(({ answers }) => answers.every(({ verdicts }) => verdicts));
  console.log(folder);
  for (const form of [hasPoints && 'question', folder !== SAMPLES && 'withoutPoints'].filter(Boolean)) {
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
  writeFileSync(READ_OUT_PATH, `${JSON.stringify(readOut)}\n`);
  writeFileSync(RECORDED_LEANINGS, `${JSON.stringify(recorded)}\n`);
}
