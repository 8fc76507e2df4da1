// How many universities' rubrics split as expected.json says, with no line left unplaced.
// Usage: tsx bench/rubrics/index.ts FOLDER [LEAST_SHARE]. The rubrics are the universities' own, and are not in this repository.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRubric } from '../../src/importing/read-rubric.ts';
import { outlineOf } from './outline.ts';

type Expected = Record<string, Record<string, string>>;

const [folder, leastShare = '0.9'] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder that holds the rubrics.');
const { about: _, ...sets } = JSON.parse(readFileSync(new URL('expected.json', import.meta.url), 'utf8'));

const outcomes: boolean[] = [];
for (const [set, files] of Object.entries<Expected>(sets)) {
  let right = 0;
  for (const [name, expected] of Object.entries(files)) {
    const { questions, unplaced } = await readRubric(readFileSync(join(folder, `${name}.txt`)));
    const found = Object.fromEntries(questions.map(({ label, rubric }) => [label, outlineOf(rubric)]));
    const faults = Object.keys({ ...expected, ...found })
      .filter((label) => found[label] !== expected[label])
      .map((label) => `question ${label} is "${found[label]}", expected "${expected[label]}"`);
    if (unplaced.length > 0) faults.push(`${unplaced.length} runs of lines are unplaced`);
    for (const fault of faults) console.log(`${name}: ${fault}`);
    if (faults.length === 0) right += 1;
    outcomes.push(faults.length === 0);
  }
  console.log(`${set} set: ${right} of ${Object.keys(files).length} rubrics split rightly`);
}
process.exitCode = outcomes.filter(Boolean).length / outcomes.length >= Number(leastShare) ? 0 : 1;
