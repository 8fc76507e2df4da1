import { sum } from '../../contract/scores.ts';
import { type AnalysedSentence, type AnswerAnalysis, substanceOf } from '../analysis/answer-analysis.ts';
import { best, mean, ramp, shared } from '../analysis/measures.ts';
import type { ExpectedPoint, PassageProfile, QuestionAnalysis } from '../analysis/question-analysis.ts';
import { TASK_RULES, type Task } from '../analysis/tasks.ts';
import { findMisattributions, type Misattribution } from './attribution.ts';

/** How far something was done, from 0 to 1, and the sentences that do it, best first. */
export interface Met {
  level: number;
  evidence: AnalysedSentence[];
}

export interface PointCoverage extends Met {
  point: ExpectedPoint;
}

export interface PassageCoverage extends Met {
  passage: PassageProfile;
  points: PointCoverage[];
  named: boolean;
  /** The passages among which the 논제 lets the student choose, this one included. */
  choices: string[];
  /** How far the answer gives it a place of its own, whatever it says there. */
  presence: number;
}

export interface TaskCoverage extends Met {
  task: Task;
  /** Passages for which it was not seen. */
  missing: string[];
}

export interface Coverage {
  points: PointCoverage[];
  /** One for each passage required; of alternatives, the one best used. */
  passages: PassageCoverage[];
  tasks: TaskCoverage[];
  misattributions: Misattribution[];
  /** See `expectedOverlap`. */
  expected: number;
}

/** An answer in its own words shares only some terms with the sample, so this share counts as the whole point. */
const ENOUGH_OF_A_POINT = 0.5;
/** Distinct terms of a passage that show it was really used. */
const ENOUGH_OF_A_PASSAGE = 5;
/** Content words in about two full sentences. */
const TERMS_OF_A_TREATMENT = 12;

/** What a passage earns when it is argued through in words that the rules cannot check. */
const UNCHECKED = 0.55;

/** Each term counts once, at the credit of the best sentence that has it. */
function creditFor(terms: Iterable<string>, sentences: readonly AnalysedSentence[]): number {
  const creditOf = (term: string) =>
    sentences.reduce((top, one) => (one.terms.has(term) ? Math.max(top, one.credit) : top), 0);
  return sum([...terms].map(creditOf));
}

/** A point must be made in one place: terms scattered over the whole answer do not add up to it. */
export function coverTerms(terms: ReadonlySet<string>, sentences: readonly AnalysedSentence[], expected = 1): Met {
  const evidence = best(sentences, 3, (sentence) => shared(sentence.terms, terms).length * sentence.credit);
  return { level: ramp(creditFor(terms, evidence) / (terms.size || 1), 0, ENOUGH_OF_A_POINT * expected), evidence };
}

export function sentencesOn(keys: readonly string[], sentences: readonly AnalysedSentence[]): AnalysedSentence[] {
  return sentences.filter(({ about }) => !keys.length || !about.length || about.some((key) => keys.includes(key)));
}

/** Without the terms of the 논제, which every answer repeats, unless little else is left. */
export function tellingTerms(terms: ReadonlySet<string>, question: QuestionAnalysis): ReadonlySet<string> {
  const telling = new Set([...terms].filter((term) => !question.instructionTerms.has(term)));
  return telling.size >= 2 ? telling : terms;
}

/** Of an even share of the answer, the part that counts as a full place. */
const ENOUGH_ROOM = 0.4;

/** Whether a sentence speaks of this passage by itself, and not only in a list of labels. */
const singlesOut = ({ labels }: QuestionAnalysis, { text, alluded }: AnalysedSentence, key: string) =>
  alluded.includes(key) || labels.groups(text).some(({ keys }) => keys.length === 1 && keys[0] === key);

function presenceOf({ key, ownTerms }: PassageProfile, all: AnalysedSentence[], parts: number, named: boolean): number {
  const on = all.filter(({ about }) => about.includes(key));
  const room = sum(on.map(({ text, credit, about }) => (text.length * credit) / about.length));
  const evenShare = sum(all.map(({ text }) => text.length)) / parts || 1;
  // Listing labels together is easy, so a passage never singled out must show by its terms.
  const singledOut = on.some((one) => one.alluded.includes(key) || (one.named.length === 1 && one.named[0] === key));
  const terms = creditFor(ownTerms, on);
  const shown = named ? Math.max(0.3, ramp(terms, 0, 4)) : 0.4 * ramp(terms, 1, 6);
  return ramp(room / evenShare, 0, ENOUGH_ROOM) * (singledOut ? 1 : shown);
}

function coverPassage(
  passage: PassageProfile,
  question: QuestionAnalysis,
  all: PointCoverage[],
  sentences: AnalysedSentence[],
  expected: number,
): Omit<PassageCoverage, 'choices'> {
  const points = all.filter(({ point }) => point.passages.includes(passage.key));
  const on = sentences.filter(({ about }) => about.includes(passage.key));
  const telling = new Set([...passage.ownTerms, ...points.flatMap(({ point }) => [...point.terms])]);
  const used = ramp(creditFor(telling, on), 0, ENOUGH_OF_A_PASSAGE * expected);
  const named = on.some((sentence) => [...sentence.named, ...sentence.alluded].includes(passage.key));
  const made = points.length ? mean(points.map(({ level }) => level)) : used;
  const evidence = best(on, 3, (sentence) => shared(sentence.terms, telling).length * sentence.credit);
  // The less the words can show, the more it counts that the passage is worked through, and not just mentioned.
  const developed = ramp(sum(on.map(({ credit, terms }) => credit * terms.size)), 0, TERMS_OF_A_TREATMENT) * used;
  // A label and one borrowed keyword are not a paraphrase, so the allowance needs a second term of the passage.
  const anchored = ramp(creditFor(new Set([...telling, ...passage.terms]), on), 0.5, 2);
  const trust = ramp(expected, 0.3, 0.9);
  const shown = (trust * mean([made, made, used]) + (1 - trust) * Math.max(made, developed)) * anchored;
  const claims = on.filter((one) => !one.hollow && !one.retells);
  const argued = claims.some((one) => singlesOut(question, one, passage.key))
    ? ramp(sum(claims.map(({ credit, terms, about }) => (credit * terms.size) / about.length)), 4, TERMS_OF_A_TREATMENT)
    : 0;
  const level = Math.max(shown, UNCHECKED * argued * ramp(expected, 0.6, 0.4)) * (named ? 1 : 0.6);
  const presence = presenceOf(passage, sentences, question.required.length, named);
  return {
    passage,
    points,
    named,
    presence,
    level,
    evidence: evidence.length || !level ? evidence : claims.slice(0, 3),
  };
}

function coverTask(task: Task, passages: PassageCoverage[], sentences: AnalysedSentence[]): TaskCoverage {
  const { shown, perPassage } = TASK_RULES[task.kind];
  // A signal word proves nothing unless its sentence works on the passages.
  const doing = sentences.filter(
    ({ text, credit, onTopic, about }) =>
      credit > 0 && onTopic && (about.length > 0 || !passages.length) && shown.test(text),
  );
  const targets = passages
    .map(({ passage }) => passage.key)
    .filter((key) => !task.passages.length || task.passages.includes(key));
  const creditOn = (key: string) =>
    Math.min(1, sum(doing.filter(({ about }) => about.includes(key)).map(({ credit }) => credit)));
  const evidence = best(
    doing,
    3,
    ({ about, credit, terms }) =>
      credit * (shared(about, new Set(targets)).length ? 2 : 1) * Math.min(terms.size + 1, 8),
  );
  if ((perPassage || task.kind === '적용') && targets.length) {
    const missing = targets.filter((key) => creditOn(key) < 0.5);
    return { task, level: mean(targets.map(creditOn)), evidence: sentencesOn(targets, evidence), missing };
  }
  return { task, level: Math.min(1, sum(doing.map(({ credit }) => credit))), evidence, missing: [] };
}

/** An answer in the question's own vocabulary takes about this share of its terms from it. */
const USUAL_FAMILIARITY = 0.75;

/**
 * How much of the usual overlap to ask for, from 0.3 to 1. A student who goes through the passages in other words
 * matches fewer terms everywhere, and is not to lose by it; one who only lists their labels, is vague or
 * deals in platitudes gets no such allowance.
 */
function expectedOverlap(question: QuestionAnalysis, answer: AnswerAnalysis): number {
  const { familiarity, vagueShare } = answer;
  const sentences = answer.sentences.filter(({ hollow }) => !hollow);
  const cited = mean(
    question.required.map((keys) =>
      Number(sentences.some(({ named, alluded }) => [...named, ...alluded].some((key) => keys.includes(key)))),
    ),
  );
  const allowance = 1 - Math.min(1, Math.max(0.3, familiarity / USUAL_FAMILIARITY));
  return 1 - allowance * cited * ramp(vagueShare, 0.2, 0) * substanceOf(answer);
}

export function measureCoverage(question: QuestionAnalysis, answer: AnswerAnalysis): Coverage {
  const misattributions = findMisattributions(question, answer);
  const doubted = new Set(misattributions.map(({ sentence }) => sentence));
  const sentences = answer.sentences.filter(({ number }) => !doubted.has(number));
  const expected = expectedOverlap(question, answer);
  const points = question.points.map((point) => ({
    point,
    ...coverTerms(tellingTerms(point.terms, question), sentencesOn(point.passages, sentences), expected),
  }));
  const passages = question.required.flatMap((keys) =>
    question.passages
      .filter(({ key }) => keys.includes(key))
      .map((passage) => ({ ...coverPassage(passage, question, points, sentences, expected), choices: keys }))
      .sort((a, b) => b.level - a.level)
      .slice(0, 1),
  );
  for (const covered of passages) {
    if (misattributions.some((wrong) => wrong.passages.includes(covered.passage.key))) covered.level /= 2;
  }
  const tasks = question.tasks.map((task) => coverTask(task, passages, sentences));
  const misgrouped = misattributions.some((wrong) => wrong.passages.length > 1);
  for (const covered of tasks) if (covered.task.kind === '분류' && misgrouped) covered.level = 0;
  return { points, passages, tasks, misattributions, expected };
}
