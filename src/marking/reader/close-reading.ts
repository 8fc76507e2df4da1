import type { AnswerAnalysis } from '../analysis/answer-analysis.ts';
import { best } from '../analysis/measures.ts';
import type { QuestionAnalysis } from '../analysis/question-analysis.ts';
import { LONGEST } from './clauses.ts';
import type { Pair, Read, Reading } from './entailment.ts';
import {
  type Claim,
  clauseClaims,
  type Idea,
  likeness,
  materialOf,
  type Reference,
  sharePassage,
  wholeClaims,
} from './units.ts';

/** Whether the student's sentences imply an idea. With no sentence to try, `reading` is null. */
export interface IdeaReading {
  idea: Idea;
  claims: Claim[];
  reading: Reading | null;
  /** The same idea against what the student says of other passages, where it should not be found. */
  control: Reading | null;
}

/** Whether a sentence of the question's material bears out a claim. */
export interface Check {
  claim: Claim;
  reference: Reference;
  reading: Reading;
}

export interface CloseReading {
  ideas: IdeaReading[];
  checks: Check[];
}

const PAIRS_PER_CHARACTER = 0.06;
const FEWEST_PAIRS = 12;
export const MOST_PAIRS = 120;
/** Shares of the budget. What is left goes to second opinions on claims that seem reversed. */
const FOR_IDEAS = 0.45;
const FOR_CHECKS = 0.5;
/** Taken from the checks, which tell little of an answer that shares few words with the material. */
const FOR_CONTROLS = 0.25;
/** Below this familiarity, an answer is either a free paraphrase or an essay that never read the passages. */
export const OTHER_WORDS = 0.45;

export const pairBudget = (characters: number) =>
  Math.min(MOST_PAIRS, Math.max(FEWEST_PAIRS, Math.round(characters * PAIRS_PER_CHARACTER)));

/** A point is often spread over two or three sentences, and one pair of them costs less than several. */
function premisesFor(idea: Idea, claims: Claim[], isContrast: boolean): Claim[] {
  const nearness = (claim: Claim) => {
    if (sharePassage(claim, idea)) return likeness(claim, idea) + 0.1;
    // Where passages are set against each other, a point given to the wrong one is not made.
    const belongsElsewhere = (isContrast ? claim.passages : claim.sentence.named).length > 0;
    return idea.passages.length && belongsElsewhere ? 0 : likeness(claim, idea);
  };
  let length = 0;
  return best(claims, 3, nearness).filter(({ text }, index) => {
    length += text.length;
    return index === 0 || length <= LONGEST - 20;
  });
}

type Sought = Pick<IdeaReading, 'idea' | 'claims'>;

function controlFor({ idea, claims }: Sought, all: Claim[]): Sought[] {
  const others = all.filter(
    (one) => !sharePassage(one, idea) && !claims.some(({ sentence }) => sentence === one.sentence),
  );
  const nearest = best(others, Math.min(2, claims.length), (claim) => likeness(claim, idea) + 0.01);
  return idea.passages.length && nearest.length ? [{ idea, claims: nearest }] : [];
}

const ideaPair = ({ idea, claims }: Sought): Pair => ({
  premise: claims
    .toSorted((a, b) => a.sentence.number - b.sentence.number)
    .map(({ text }) => text)
    .join(' '),
  hypothesis: idea.text,
});

type Candidate = Omit<Check, 'reading'>;
const checkPair = ({ claim, reference }: Candidate): Pair => ({ premise: reference.text, hypothesis: claim.text });

/** Within one passage label, since two passages are often chosen because they disagree. */
function fitness({ claim, reference }: Candidate): number {
  if (claim.passages.length && reference.passages.length && !sharePassage(claim, reference)) return 0;
  return likeness(claim, reference) * (claim.stance === reference.stance ? 1 : 0.8);
}

/** Every claim against its nearest reference, and then against the nearest of the other kind. */
function firstChecks(claims: Claim[], references: Reference[], count: number): Candidate[] {
  const kinds = [true, false].map((isGiven) => references.filter(({ origin }) => (origin === 'passage') === isGiven));
  const ranked = claims.flatMap((claim) => {
    const nearest = kinds.flatMap((kind) => best(kind, 1, (reference) => fitness({ claim, reference })));
    return best(nearest, 2, (reference) => fitness({ claim, reference })).map((reference, place) => ({
      claim,
      reference,
      priority: fitness({ claim, reference }) * (place ? 0.7 : 1),
    }));
  });
  return best(ranked, count, ({ priority }) => priority);
}

/** For each claim that seems denied, the nearest reference not yet tried, in whichever passage. */
function secondOpinions(checks: Check[], references: Reference[], count: number): Candidate[] {
  const of = (claim: Claim) => checks.filter((check) => check.claim === claim);
  const denial = (claim: Claim) =>
    Math.max(...of(claim).map(({ reading }) => reading.contradiction)) -
    Math.max(...of(claim).map(({ reading }) => reading.entailment));
  const suspects = best([...new Set(checks.map(({ claim }) => claim))], count, (claim) => denial(claim) - 0.4);
  return suspects.flatMap((claim) => {
    const untried = references.filter((reference) => !of(claim).some((check) => check.reference === reference));
    return best(untried, 1, (reference) => likeness(claim, reference)).map((reference) => ({ claim, reference }));
  });
}

/** Reads the answer both ways: for the ideas that it should hold, and for claims that the material denies. */
export async function readClosely(
  question: QuestionAnalysis,
  answer: AnswerAnalysis,
  budget: number,
  read: Read,
): Promise<CloseReading> {
  const material = materialOf(question);
  const sentences = wholeClaims(question, answer);
  const isContrast = question.tasks.some(({ kind }) => kind === '비교' || kind === '분류');
  const sought = material.ideas
    .slice(0, Math.round(budget * FOR_IDEAS))
    .map((idea) => ({ idea, claims: premisesFor(idea, sentences, isContrast) }));
  const controls = sought
    .flatMap((one) => (answer.familiarity < OTHER_WORDS ? controlFor(one, sentences) : []))
    .slice(0, Math.floor(budget * FOR_CONTROLS));
  const checkCount = Math.floor(budget * FOR_CHECKS) - controls.length;
  const first = firstChecks(clauseClaims(question, answer), material.references, checkCount);
  const pairs = [
    ...[...sought, ...controls].filter(({ claims }) => claims.length).map(ideaPair),
    ...first.map(checkPair),
  ];
  const readingOf = await read(pairs);
  const checks = first.map((candidate) => ({ ...candidate, reading: readingOf(checkPair(candidate)) }));

  const second = secondOpinions(checks, material.references, budget - pairs.length);
  const secondReadingOf = await read(second.map(checkPair));
  const readingFor = (one: Sought | undefined) => (one?.claims.length ? readingOf(ideaPair(one)) : null);
  return {
    ideas: sought.map((one) => ({
      ...one,
      reading: readingFor(one),
      control: readingFor(controls.find(({ idea }) => idea === one.idea)),
    })),
    checks: [
      ...checks,
      ...second.map((candidate) => ({ ...candidate, reading: secondReadingOf(checkPair(candidate)) })),
    ],
  };
}
