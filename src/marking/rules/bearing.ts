import type { Criterion } from '../../contract/question.ts';
import { sum } from '../../contract/scores.ts';
import type { AnalysedSentence } from '../analysis/answer-analysis.ts';
import { best, shared, tally } from '../analysis/measures.ts';
import type { QuestionAnalysis } from '../analysis/question-analysis.ts';
import { type PointCoverage, sentencesOn } from './coverage.ts';
import type { Reading } from './rating.ts';

export const MOST_CITED = 3;

/** What belongs to one criterion rather than to its neighbours. */
export interface Bearing {
  /** The terms that set it apart. */
  terms: Set<string>;
  /** The expected points that are nearer to it than to any other. */
  points: PointCoverage[];
  /** The student's sentences on its matter, the nearest first. */
  sentences: AnalysedSentence[];
}

/** For each criterion, how far each of its terms sets it apart. A term in a title belongs to that criterion. */
function weighTerms({ criterionTerms, instructionTerms }: QuestionAnalysis): Map<string, number>[] {
  const inTitles = tally(criterionTerms.flatMap(({ title }) => [...title]));
  const anywhere = tally(criterionTerms.flatMap(({ all }) => [...all]));
  return criterionTerms.map(({ title, all }) => {
    const telling = [...all].filter((term) => title.has(term) || !(inTitles.has(term) || instructionTerms.has(term)));
    return new Map(telling.map((term) => [term, 1 / (inTitles.get(term) ?? anywhere.get(term) ?? 1)]));
  });
}

const nearness = (terms: Set<string>, weights: Map<string, number>) =>
  sum([...terms].map((term) => weights.get(term) ?? 0));

export function bearingOf(reading: Reading, criterion: Criterion, keys: readonly string[]): Bearing {
  const { task, question, answer, coverage } = reading;
  const all = weighTerms(question);
  const own = all[task.criteria.indexOf(criterion)] ?? new Map<string, number>();

  const titleTerms = question.parse(criterion.title).terms;
  const inPlay = keys.length ? keys : coverage.passages.map(({ passage }) => passage.key);
  const points = coverage.points.filter(({ point: { terms, passages } }) => {
    const near = nearness(terms, own);
    const isInPlay = !passages.length || passages.some((key) => inPlay.includes(key));
    return isInPlay && near >= 1 && all.every((other) => nearness(terms, other) <= near);
  });
  const bears = (sentence: AnalysedSentence) => {
    const makes = points
      .filter(({ level, evidence }) => level >= 0.5 && evidence[0] === sentence)
      .map(({ level }) => level);
    const isOnTitle = shared(sentence.terms, titleTerms).length > 0;
    return sentence.hollow
      ? 0
      : sentence.credit * (nearness(sentence.terms, own) + (isOnTitle ? 0.25 : 0) + 2 * Math.max(0, ...makes));
  };
  const ranked = best(sentencesOn(keys, answer.sentences), MOST_CITED, bears);
  const [lead] = ranked;
  // A much fainter sentence is cited only when it gives another passage's side.
  const barFor = ({ about }: AnalysedSentence, place: number) => {
    const shown = ranked.slice(0, place).flatMap((one) => one.about);
    return lead && about.every((key) => shown.includes(key)) ? Math.max(1, bears(lead) / 3) : 1;
  };
  return {
    terms: new Set(own.keys()),
    points,
    sentences: ranked.filter((sentence, place) => bears(sentence) >= barFor(sentence, place)),
  };
}
