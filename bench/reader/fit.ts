// Fits the reader's read-outs, and measures them with each question left out of its own fit:
//   npx tsx bench/reader/fit.ts CACHE_FOLDER SET_FOLDER... [--write]
// The project's own samples are always among the sets. Answers have `scores` out of 10 or 100, and perhaps
// `verdicts`. What the cache lacks is read by the model that `nonsul fetch-model` fetched, which takes about 90
// minutes for 200 answers. `--write` saves the read-outs, and the samples' left-out readings that `npm test` checks.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { mean } from '../../src/contract/scores.ts';
import { createReaderJudge, rulesJudge } from '../../src/marking/index.ts';
import { REVERSED_DOUBT } from '../../src/marking/judges/reader-judge.ts';
import { leaningOf, READ_OUTS_PATH, type ReadOuts } from '../../src/server/marking/reader/read-out.ts';
import { packagePath } from '../../src/server/platform/package.ts';
import { keyOf, RECORDED_LEANINGS } from '../../tests/support/reader.ts';
import { cachedStates } from './cached-states.ts';
import { collectExamples, type NamedExample } from './examples.ts';
import { readClasses } from './labelled-sets.ts';
import { measure } from './measure.ts';
import { readOutFitter } from './regression.ts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: 'boolean' } } });
const [cache, ...folders] = positionals;
const SAMPLES = packagePath('assets', 'samples');
const statesOf = cachedStates(cache);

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
const examples = await collectExamples(sets, statesOf);
console.log(`Fitting on ${examples.claims.length} points and ${examples.reversal.length} excerpts.`);

function leavingOut(some: NamedExample[], penalty: number) {
  const fitWith = readOutFitter(some, penalty);
  return (name?: string) => fitWith(some.map((example) => (example.name === name ? 0 : example.weight)));
}
// The penalties are heavy, since there are fewer examples than coefficients.
const [fitClaims, fitReversal] = [leavingOut(examples.claims, 1600), leavingOut(examples.reversal, 100)];
const fitWithout = (name?: string): ReadOuts => ({ claims: fitClaims(name), reversal: fitReversal(name) });

/** The leanings for each probe of the samples. */
const recorded: Record<string, number[]> = {};

function judgeWithout(name: string, isRecorded: boolean) {
  const fitted = fitWithout(name);
  return createReaderJudge(async (probe) => {
    const leanings = (await statesOf(probe)).map((state) => Number(leaningOf(state, fitted[probe.kind]).toFixed(2)));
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
      const reversed = totals
        .filter(({ doubts }) => doubts.includes(REVERSED_DOUBT))
        .map(({ answer }) => groupOf(answer));
      if (kind === 'reader') console.log(`    taken as reversed: ${reversed.sort().join(', ') || 'none'}`);
    }
  }
}

if (values.write) {
  writeFileSync(READ_OUTS_PATH, `${JSON.stringify(fitWithout())}\n`);
  writeFileSync(RECORDED_LEANINGS, `${JSON.stringify(recorded)}\n`);
}
