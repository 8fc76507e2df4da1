import { sum } from '../../contract/scores.ts';
import type { NumberedSentence } from '../judge.ts';
import { COPIED } from '../text/copying.ts';
import { shinglesOf, squeeze } from '../text/plain-text.ts';
import { disorderOf, isReshuffled } from './grammar.ts';
import { ramp, shared } from './measures.ts';
import { attribute, type QuestionAnalysis } from './question-analysis.ts';

export interface AnalysedSentence extends NumberedSentence {
  terms: Set<string>;
  /** The passages that it names. */
  named: string[];
  /** The passages that it is about, named or not. */
  about: string[];
  repeated: boolean;
  /** It guesses or chats where it should claim. */
  vague: boolean;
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
  /** The share of its terms that the question uses too. */
  familiarity: number;
  /** 1 for prose, 0 for a heap of words. */
  coherence: number;
}

/** Below this share, what a sentence has in common with a passage is the terms that it needs. */
const BORROWING = 0.3;
const REPEATED = 0.8;
const VAGUE = /(?:것|거|꺼) ?같[다은아고습]|잘 모르|(?:^| )(?:아무튼|어쨌든|하여튼|솔직히|그냥|대충|뭔가|좀) /;

export function analyseAnswer(question: QuestionAnalysis, numbered: readonly NumberedSentence[]): AnswerAnalysis {
  const seen = new Set<string>();
  const sentences: AnalysedSentence[] = [];
  const parsed = numbered.map((sentence) => ({ sentence, ...question.parse(sentence.text) }));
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
    const about = attribute(terms, named, last?.paragraph === sentence.paragraph ? last.about : [], question.passages);
    const known = [...terms].filter((term) => question.vocabulary.has(term)).length;
    sentences.push({
      ...sentence,
      terms,
      named,
      about,
      repeated,
      vague,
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
    familiarity: used.filter((term) => question.vocabulary.has(term)).length / (used.length || 1),
    onTopicShare: shareOf(({ onTopic }) => onTopic),
    coherence: isReshuffled(sentences.map(({ text }) => text).join(' '), question.phrasing)
      ? 0
      : ramp(disorderOf(parsed.map(({ words }) => words)), 0.04, 0.012),
  };
}
