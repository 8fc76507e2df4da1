import type { Finding, JudgeInfo, Verdict } from '../contract/evaluation.ts';
import type { QuestionContent } from '../contract/question.ts';
import type { Sentence } from '../korean/sentences.ts';

export interface NumberedSentence extends Sentence {
  /** From 1, in the order of the whole answer. */
  number: number;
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
  /** Normalised. Every offset refers to it. */
  answer: string;
  /** Never empty. Sentences that address the marker are withheld, so numbers may skip. */
  sentences: readonly NumberedSentence[];
  /** By the question's own rule. */
  characterCount: number;
  /** Spelling and style, already found by code. */
  advice: readonly Finding[];
  signal?: AbortSignal | undefined;
}

/** A judge's word on one key point, or on one writing or deduction criterion. */
export interface JudgeVerdict {
  id: string;
  verdict: Verdict;
  /** With `unsure`: the share of the point that is probably earned. A half if left out. */
  estimate?: number;
  /** Sentence numbers. */
  evidence: number[];
  note?: string | null;
}

export interface Verdicts {
  relevant: true;
  /** One for each key point. */
  points: JudgeVerdict[];
  /** For any writing or deduction criteria that the judge can assess. Code checks what it can of the others. */
  criteria?: JudgeVerdict[];
  findings?: Finding[];
  comment?: string;
  doubts: string[];
  /** For staff alone. */
  alerts?: string[];
}

export interface Irrelevance {
  relevant: false;
  reason: string;
  doubts: string[];
}

/** The judge judges; code counts, verifies and calculates. */
export interface Judge {
  readonly info: JudgeInfo;
  /** Rejects with the MarkingError `unreadable` for an answer that this judge cannot read. */
  assess(task: JudgeTask): Promise<Verdicts | Irrelevance>;
}
