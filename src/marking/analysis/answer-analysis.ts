import { sum } from '../../contract/scores.ts';
import type { NumberedSentence } from '../judge.ts';
import { COPIED } from '../text/copying.ts';
import { shinglesOf, squeeze } from '../text/plain-text.ts';
import { disorderOf, isReshuffled } from './grammar.ts';
import { ramp, shared } from './measures.ts';
import { isPlatitude } from './platitudes.ts';
import { attribute, type QuestionAnalysis } from './question-analysis.ts';

export interface AnalysedSentence extends NumberedSentence {
  terms: Set<string>;
  /** The passages that it names. */
  named: string[];
  /** The passages whose subject it calls by the 논제's word for it. */
  alluded: string[];
  /** The passages that it is about, named or not. */
  about: string[];
  repeated: boolean;
  /** It guesses or chats where it should claim. */
  vague: boolean;
  /** It tells what a passage is about, or passes on what it says, and makes nothing of it. */
  retells: boolean;
  /** It could stand in an essay on any passages, and takes next to nothing from these. */
  hollow: boolean;
  /** Whether enough of its terms are the question's. */
  onTopic: boolean;
  /** How far it counts as the student's own contribution, from 0 to 1. */
  credit: number;
}

export interface AnswerAnalysis {
  sentences: AnalysedSentence[];
  /** Shares of the answer's length. */
  copiedShare: number;
  repeatedShare: number;
  onTopicShare: number;
  vagueShare: number;
  retoldShare: number;
  hollowShare: number;
  /** Different content words in five characters of the student's own: low in an answer that pads or circles. */
  density: number;
  /** The share of its terms that the question uses too. */
  familiarity: number;
  /** 1 for prose, 0 for a heap of words. */
  coherence: number;
}

/** Below this share, what a sentence has in common with a passage is the terms that it needs. */
const BORROWING = 0.3;
const REPEATED = 0.8;
const VAGUE = /(?:것|거|꺼) ?같[다은아고습]|잘 모르|(?:^| )(?:아무튼|어쨌든|하여튼|솔직히|그냥|대충|뭔가|좀) /;
const RETELLS =
  /(?:글|내용|이야기|장면)이다|[다라]고 한다|(?<!고 )(?:설명|소개|서술|이야기)(?:한다|하고 있다)|다룬다|다루[고며]/;

/** From 0 to 1. A flourish or two is free, and so are more in an answer whose words show that it read the passages. */
export const substanceOf = ({ hollowShare, familiarity }: AnswerAnalysis) =>
  1 - 0.7 * ramp(hollowShare, 0.2, 0.4) * ramp(familiarity, 0.6, 0.4);

export function analyseAnswer(question: QuestionAnalysis, numbered: readonly NumberedSentence[]): AnswerAnalysis {
  const seen = new Set<string>();
  const sentences: AnalysedSentence[] = [];
  const parsed = numbered.map((sentence) => ({ sentence, ...question.parse(sentence.text) }));
  let drawnOn: string[] = [];
  for (const { sentence, terms } of parsed) {
    const runs = shinglesOf(squeeze(sentence.text), 6);
    let echoes = 0;
    for (const run of runs) {
      if (seen.has(run)) echoes += 1;
      seen.add(run);
    }
    const repeated = echoes > runs.length * REPEATED;
    const vague = VAGUE.test(sentence.text);
    const last = sentences.at(-1);
    const named = question.labels.named(sentence.text);
    drawnOn = attribute(terms, named, last?.paragraph === sentence.paragraph ? drawnOn : [], question.passages);
    const alluded = question.passages
      .filter(({ aliases }) => aliases.some((alias) => sentence.text.includes(alias)))
      .map(({ key }) => key);
    const about = [...new Set([...drawnOn, ...alluded])];
    const known = [...terms].filter((term) => question.vocabulary.has(term)).length;
    const specific = [...terms].filter((term) => question.vocabulary.has(term) && !question.instructionTerms.has(term));
    const mayExhort = named.length > 0 || (question.asksForProposal && sentences.length >= numbered.length * 0.6);
    sentences.push({
      ...sentence,
      terms,
      named,
      alluded,
      about,
      repeated,
      vague,
      retells: RETELLS.test(sentence.text),
      hollow:
        question.passages.length > 0 && isPlatitude(sentence.text, mayExhort) && specific.length <= terms.size / 2,
      onTopic:
        about.length > 0 ||
        known >= terms.size * 0.4 ||
        (!question.passages.length && shared(terms, question.instructionTerms).length > 0),
      credit: repeated ? 0 : ramp(sentence.copiedShare, COPIED, BORROWING) * (vague ? 0.3 : 1),
    });
  }

  const used = sentences.flatMap(({ terms }) => [...terms]);
  const length = sum(sentences.map(({ text }) => text.length));
  const shareOf = (test: (sentence: AnalysedSentence) => boolean) =>
    sum(sentences.filter(test).map(({ text }) => text.length)) / length;
  return {
    sentences,
    copiedShare: shareOf(({ copiedShare }) => copiedShare >= COPIED),
    repeatedShare: shareOf(({ repeated, copiedShare }) => repeated && copiedShare < COPIED),
    vagueShare: shareOf(({ vague }) => vague),
    retoldShare: shareOf(({ retells }) => retells),
    hollowShare: shareOf(({ hollow }) => hollow),
    density: (5 * new Set(sentences.flatMap(({ terms, credit }) => (credit > 0.5 ? [...terms] : []))).size) / length,
    familiarity: used.filter((term) => question.vocabulary.has(term)).length / (used.length || 1),
    onTopicShare: shareOf(({ onTopic }) => onTopic),
    coherence: isReshuffled(sentences.map(({ text }) => text).join(' '), question.phrasing)
      ? 0
      : ramp(disorderOf(parsed.map(({ words }) => words)), 0.04, 0.012),
  };
}
