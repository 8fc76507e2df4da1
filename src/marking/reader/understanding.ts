import { sum } from '../../contract/scores.ts';
import { substanceOf } from '../analysis/answer-analysis.ts';
import { best, mean, ramp, shared } from '../analysis/measures.ts';
import { TASK_RULES } from '../analysis/tasks.ts';
import type { Coverage, PassageCoverage, PointCoverage, TaskCoverage } from '../rules/coverage.ts';
import { citingLevel, genuineness, performed, type Rating, type Scope, type Survey } from '../rules/rating.ts';
import { type IdeaReading, OTHER_WORDS } from './close-reading.ts';
import { likeness } from './units.ts';

/** Set by hand: `bench/reader-fit.ts` ranks as well with less on `ideas`, but a missing point should cost more. */
export const WEIGHTS = { base: 0.1, ideas: 0.68, density: 0.68, retelling: -1.0 };
export type Weights = typeof WEIGHTS;

export interface Understanding extends Survey {
  ideas: IdeaReading[];
  fidelity: number;
}

/** The root gives partial credit: the model is slow to grant entailment where any detail is left out. */
const made = ({ reading, claims }: IdeaReading) =>
  Math.sqrt(reading?.entailment ?? 0) * mean(claims.map(({ sentence }) => sentence.credit));

/** The ideas of the whole answer count for this many in each criterion, since a few readings are noisy. */
const WHOLE_ANSWER = 3;
/** Beyond this, more terms to the line is a list and no longer a closer argument. */
const DENSE = 0.7;
/** Even the freest paraphrase takes about this share of its terms from the question. */
export const STRANGE = 0.12;
/** What an answer keeps when it seems to have everything the wrong way round. */
const MISREAD = 0.1;

function ideasMade({ ideas }: Understanding, { passages, ideas: named }: Scope): number {
  const keys = passages.map(({ passage }) => passage.key);
  const weighted = ideas
    .filter(({ idea }) => !keys.length || !idea.passages.length || idea.passages.some((key) => keys.includes(key)))
    .map((one) => ({ value: made(one), weight: 1 + (named ? shared(one.idea.terms, named.terms).length : 0) }));
  return (
    (sum(weighted.map(({ value, weight }) => value * weight)) + mean(ideas.map(made)) * WHOLE_ANSWER) /
    (sum(weighted.map(({ weight }) => weight)) + WHOLE_ANSWER)
  );
}

/** The model finds most ideas in any fluent essay on the topic, so they count only where the passages are taken up. */
export function engagement(survey: Survey, passages: PassageCoverage[]): number {
  const present = passages.length ? mean(passages.map(({ presence }) => presence)) : survey.answer.onTopicShare;
  return present * genuineness(survey) * substanceOf(survey.answer) * ramp(survey.answer.familiarity, 0.04, STRANGE);
}

/** By how much a true paraphrase implies an idea more in the right place than elsewhere. */
const USUAL_MARGIN = 0.2;

/**
 * From 0 to 1: whether an answer in other words is about the passages at all. The model grants a general essay
 * many ideas too, but as readily in one of its paragraphs as in another.
 */
export function grounding({ ideas, answer }: Understanding): number {
  const margins = ideas.flatMap((one) => (one.control ? [made(one) - Math.sqrt(one.control.entailment)] : []));
  const shown = ramp(mean(ideas.map(made)) + mean([...margins, USUAL_MARGIN]), 0.35, 0.7);
  return 1 - (1 - shown) * ramp(answer.familiarity, OTHER_WORDS, 0.3);
}

/** The level is `gate` times the weighted sum of `depth`. */
export function signalsOf(understanding: Understanding, scope: Scope): { gate: number; depth: Weights } {
  const { answer, fidelity } = understanding;
  const ideas = ideasMade(understanding, scope);
  return {
    gate:
      engagement(understanding, scope.passages) *
      (MISREAD + (1 - MISREAD) * fidelity) *
      grounding(understanding) *
      (0.85 + 0.15 * performed(scope.tasks)) *
      // Compact prose earns nothing where hardly an idea is found.
      ramp(ideas, 0.05, 0.3),
    depth: { base: 1, ideas, density: Math.min(DENSE, answer.density), retelling: answer.retoldShare },
  };
}

export function rateByMeaning(understanding: Understanding, scope: Scope, weights: Weights): Rating {
  const { gate, depth } = signalsOf(understanding, scope);
  const total = sum(Object.entries(depth).map(([name, value]) => value * weights[name as keyof Weights]));
  const earned = gate * ramp(total, 0, 1);
  const cited = citingLevel(understanding, scope.passages) * mean([1, understanding.fidelity]);
  return { earned, level: Math.max(earned, cited) };
}

function pointsRead(understanding: Understanding): PointCoverage[] {
  const { ideas, coverage, fidelity } = understanding;
  return coverage.points.flatMap((byWords) => {
    const parts = ideas.filter(({ idea }) => idea.point === byWords.point);
    if (!parts.length) return [];
    const denied = Math.max(...parts.map(({ reading }) => reading?.contradiction ?? 0));
    const evidence = best(parts, parts.length, made).flatMap(({ idea, claims }) =>
      best(claims, 2, (claim) => likeness(claim, idea) + 0.01).map(({ sentence }) => sentence),
    );
    // A point is reported as missing only when neither its meaning nor its words are there.
    const level =
      Math.max(ramp(mean(parts.map(made)), 0.2, 0.8), byWords.level * (1 - denied) * fidelity) *
      grounding(understanding);
    return [{ point: byWords.point, level, evidence: [...new Set(evidence)] }];
  });
}

function passageRead(covered: PassageCoverage, all: PointCoverage[], { fidelity }: Understanding): PassageCoverage {
  const { key } = covered.passage;
  const points = all.filter(({ point }) => point.passages.includes(key));
  const carrying = best(points, points.length, ({ level }) => level - 0.5).flatMap(({ evidence }) => evidence);
  const evidence = [...new Set([...carrying.filter(({ about }) => about.includes(key)), ...covered.evidence])];
  const level = points.length ? mean(points.map((point) => point.level)) * covered.presence : covered.level;
  return { ...covered, points, evidence: evidence.slice(0, 3), level: level * mean([1, fidelity]) };
}

/** A task is done without its signal words when the answer makes the points by which the sample answer does it. */
function taskRead(covered: TaskCoverage, all: PointCoverage[], passages: PassageCoverage[]): TaskCoverage {
  const { kind, passages: targets } = covered.task;
  const isPresent = (key: string) => passages.some(({ passage, presence }) => passage.key === key && presence > 0.5);
  const doing = all.filter(
    ({ point }) =>
      point.origin === 'sample' &&
      TASK_RULES[kind].shown.test(point.text) &&
      (!targets.length || point.passages.some((key) => targets.includes(key))),
  );
  const level = mean(doing.map((one) => (one.point.passages.every(isPresent) ? one.level : 0)));
  if (level <= covered.level) return covered;
  const done = best(doing, doing.length, (one) => one.level - 0.5);
  const missing = covered.missing.filter(
    (key) => !isPresent(key) || !done.some(({ point }) => point.passages.includes(key)),
  );
  return { ...covered, level, missing };
}

/** The rules' coverage, with what the model read in place of what the words suggested. */
export function coverageByMeaning(understanding: Understanding): Coverage {
  const { coverage } = understanding;
  const points = pointsRead(understanding);
  const passages = coverage.passages.map((covered) => passageRead(covered, points, understanding));
  const isMisgrouped = coverage.misattributions.some((wrong) => wrong.passages.length > 1);
  const tasks = coverage.tasks.map((covered) =>
    covered.task.kind === '분류' && isMisgrouped ? covered : taskRead(covered, points, passages),
  );
  return { ...coverage, points, passages, tasks };
}
