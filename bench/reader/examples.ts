// What the read-outs are fitted to: the model's states, each with a label.
import { readFileSync } from 'node:fs';
import type { QuestionContent } from '../../src/contract/question.ts';
import { CREDIT } from '../../src/contract/scorer.ts';
import { mean } from '../../src/contract/scores.ts';
import { createReaderJudge, markAnswer, type Probe } from '../../src/marking/index.ts';
import { reversalProbeFor } from '../../src/marking/judges/probe.ts';
import { priorOf } from '../../src/marking/judges/reader-judge.ts';
import { overlapFinder } from '../../src/marking/text/overlap.ts';
import type { StatesOf } from './cached-states.ts';
import type { LabelledAnswer, LabelledClass } from './labelled-sets.ts';
import type { Example } from './regression.ts';

export interface LabelledSet {
  classes: LabelledClass[];
  /** With its key points as written, as proposed, or both. */
  forms: ('question' | 'withoutPoints')[];
  /** What its scores are out of. */
  scale: number;
}

/** `name` is the question's, so that it can be left out of a fit. */
export type NamedExample = Example & { name: string; weight: number };

/** A point that was proposed from the sample answer has no label. It takes its answer's score, and counts for less. */
const UNLABELLED_WEIGHT = 0.5;
const OFF_SUBJECT_WEIGHT = 2;
/** Few answers are reversed, so each counts for more. */
const REVERSED_WEIGHT = 4;

/** Undefined for an answer that never reaches the model: copied text, for one, is settled before. */
async function askedOf(question: QuestionContent, answer: LabelledAnswer) {
  let claims: Probe | undefined;
  let sentences = [];
  const reader = createReaderJudge(async (probe) => {
    claims ??= probe;
    return [];
  });
  const assess = (task) => {
    sentences = task.sentences;
    return reader.assess(task);
  };
  await markAnswer({ ...reader, assess }, { question, answer: answer.text });
  return claims && { claims, sentences };
}

/** Original texts that a model wrote, in blocks of three lines: a reference, a faithful essay and a reversed one. */
const writtenReversals = () =>
  readFileSync(new URL('reversals.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n\n')
    .map((block) => block.split('\n'));

/** All of an answer that was written to be reversed. Of any other, the share of its attempted points that are wrong. */
function reversedShare({ kind, verdicts = {} }: LabelledAnswer): number {
  const attempted = Object.values(verdicts).filter((verdict) => verdict !== 'missing');
  return kind === 'misread' ? 1 : mean(attempted.map((verdict) => Number(verdict === 'wrong')));
}

export async function collectExamples(sets: LabelledSet[], statesOf: StatesOf) {
  const examples: Record<Probe['kind'], NamedExample[]> = { claims: [], reversal: [] };

  async function addClaims(
    name: string,
    question: QuestionContent,
    answer: LabelledAnswer,
    score: number,
    weight: number,
  ) {
    const asked = await askedOf(question, answer);
    if (!asked) return undefined;
    for (const [at, state] of (await statesOf(asked.claims)).entries()) {
      const point = question.rubric.keyPoints[at];
      const label = point.proposed
        ? { target: score, weight }
        : { target: CREDIT[answer.verdicts[point.id]], weight: 1 };
      examples.claims.push({ name, state, offset: priorOf(point, overlapFinder(asked.sentences)(point)), ...label });
    }
    return asked.sentences;
  }

  async function addReversal(name: string, probe: Probe, target: number, weight = 1) {
    const [state] = await statesOf(probe);
    examples.reversal.push({ name, state, offset: 0, target, weight });
  }

  for (const { classes, forms, scale } of sets) {
    for (const { name, answers, ...questions } of classes) {
      for (const question of forms.map((form) => questions[form])) {
        for (const answer of answers) {
          const sentences = await addClaims(name, question, answer, mean(answer.scores) / scale, UNLABELLED_WEIGHT);
          if (!sentences) continue;
          const probe = reversalProbeFor(sentences, question.rubric.keyPoints);
          await addReversal(name, probe, reversedShare(answer), answer.kind === 'misread' ? REVERSED_WEIGHT : 1);
        }
      }
    }
  }
  // From scores alone it would learn that a well-written essay makes every point. So each class of the first set also gets
  // the best answer to another question.
  for (const [at, { name, withoutPoints }] of sets[0].classes.entries()) {
    const [best] = sets[0].classes.at(at - 1).answers.toSorted((a, b) => mean(b.scores) - mean(a.scores));
    await addClaims(name, withoutPoints, best, 0, OFF_SUBJECT_WEIGHT);
  }
  for (const [reference, faithful, reversed] of writtenReversals()) {
    await addReversal('written', { kind: 'reversal', reference, excerpt: faithful }, 0);
    await addReversal('written', { kind: 'reversal', reference, excerpt: reversed }, 1);
  }
  return examples;
}
