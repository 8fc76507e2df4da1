import { matchLabels } from '../../contract/match-rubrics.ts';
import type { Rubric } from '../../contract/rubric.ts';
import { linesToPlace, splitByRules } from '../rubric/split-rubric.ts';
import { toRubric } from '../rubric/to-rubric.ts';
import type { LineToPlace } from '../text/unplaced.ts';
import { type Block, NOTES } from './blocks.ts';
import type { FoundQuestion } from './questions.ts';

/** Marking notes that follow one another, with the bare question headings among them. */
function runsOfNotes(blocks: Block[], questions: FoundQuestion[]): number[][] {
  const runs: number[][] = [];
  for (const [position, { kind, lines }] of blocks.entries()) {
    const run = runs.at(-1);
    const follows = run?.at(-1) === position - 1;
    const isBareHeading = kind === 'question' && lines.join('') === '' && NOTES.has(blocks[position + 1]?.kind ?? kind);
    if (questions.some((question) => question.position === position)) continue;
    if (follows && (NOTES.has(kind) || isBareHeading || kind === 'notice')) run.push(position);
    else if ((NOTES.has(kind) && kind !== 'sources') || isBareHeading) runs.push([position]);
  }
  return runs;
}

/**
 * The rubrics printed in the paper itself, by question. Notes that name no question belong to those printed since the
 * last notes. `lines` are those of each run of notes, by the position of its blocks.
 */
export function findRubrics(blocks: Block[], questions: FoundQuestion[]) {
  const rubrics = new Map<FoundQuestion, Rubric>();
  const lines = new Map<number, LineToPlace[]>();
  let from = -1;
  for (const run of runsOfNotes(blocks, questions)) {
    const [start = 0] = run;
    const recent = questions.filter(({ position }) => position > from && position < start);
    const waiting = recent.length > 0 ? recent : questions.filter((question) => !rubrics.has(question));
    const labels = waiting.map(({ label }) => label);
    const paragraphs = run.flatMap((position) => blocks[position]?.paragraphs ?? []);
    const split = splitByRules(paragraphs, labels);
    const matches = matchLabels(labels, split.questions);
    for (const question of questions.filter((one) => !rubrics.has(one))) {
      const own = waiting.includes(question)
        ? matches[waiting.indexOf(question)]
        : split.questions.find(({ label }) => label === question.label);
      if (own) rubrics.set(question, toRubric(own));
    }
    for (const position of run) lines.set(position, position === start ? linesToPlace(split.filed) : []);
    from = start;
  }
  return { rubrics, lines };
}
