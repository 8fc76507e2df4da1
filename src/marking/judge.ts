import type { Finding, JudgeInfo } from '../contract/evaluation.ts';
import type { Criterion, QuestionContent } from '../contract/question.ts';
import type { Sentence } from '../korean/sentences.ts';

/** A level runs from 0 (not met) to this (fully met), and need not be whole. */
export const TOP_LEVEL = 10;

export interface NumberedSentence extends Sentence {
  /** From 1, in the order of the whole answer. */
  number: number;
  /** From 0. */
  paragraph: number;
  /** How much of it is lifted from a passage or the 논제, from 0 to 1. Short quotations do not count. */
  copiedShare: number;
}

/** Another answer to the same question, as a teacher scored it out of 100. */
export interface Anchor {
  answer: string;
  score: number;
  feedback: string;
}

export interface TokenUsage {
  /** The whole prompt, its cached part included. */
  inputTokens: number;
  outputTokens: number;
  cachedTokens: number;
}

/** What only a language model has use for. */
export interface ModelOptions {
  /** The first three are used. */
  anchors?: readonly Anchor[] | undefined;
  /** Names and student numbers, masked before anything is sent. */
  privateWords?: readonly string[] | undefined;
  /** Called for each reply, usable or not. */
  onUsage?: ((usage: TokenUsage) => void) | undefined;
}

export interface JudgeTask extends ModelOptions {
  question: QuestionContent;
  /** The question's criteria, or ones derived from its 논제 when it has none. */
  criteria: readonly Criterion[];
  /** Never empty. Sentences that address the marker are withheld, so numbers may skip. */
  sentences: readonly NumberedSentence[];
  /** By the question's own rule. */
  characterCount: number;
  /** Spelling and style, already found by code. */
  advice: readonly Finding[];
  signal?: AbortSignal | undefined;
}

export interface CriterionVerdict {
  /** Its place in `JudgeTask.criteria`, from 1. */
  criterion: number;
  level: number;
  /** Sentence numbers. */
  evidence: number[];
  rationale: string;
  nextStep: string | null;
}

export interface SentenceRemark extends Pick<Finding, 'kind' | 'message' | 'source'> {
  sentence: number;
}

export interface Assessment {
  relevant: true;
  criteria: CriterionVerdict[];
  remarks: SentenceRemark[];
  strengths: string[];
  improvements: string[];
  /** What to do in the next draft. */
  suggestions: string[];
  comment: string;
  doubts: string[];
}

export interface Irrelevance {
  relevant: false;
  reason: string;
  doubts: string[];
}

export type Verdict = Assessment | Irrelevance;

/** The judge judges; code counts, verifies and calculates. */
export interface Judge {
  readonly info: JudgeInfo;
  assess(task: JudgeTask): Promise<Verdict>;
}
