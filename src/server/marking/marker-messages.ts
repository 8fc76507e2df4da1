import type { Evaluation } from '../../contract/evaluation.ts';
import type { MarkingRequest, Probe } from '../../marking/index.ts';
import type { TokenUsage } from '../../marking/judge.ts';
import type { QuestionImages } from '../../marking/llm/question-text.ts';
import type { LlmSettings } from '../../marking/llm/settings.ts';
import type { MarkingFailure } from '../../marking/marking-error.ts';

export type JudgeChoice = { judge: 'rules' | 'reader' } | { judge: 'llm'; llm: LlmSettings; images?: QuestionImages };

export interface Order {
  choice: JudgeChoice;
  request: Omit<MarkingRequest, 'signal' | 'onUsage'>;
}

/** `id` names one answer's marking, of which several may be under way. */
export type ToMarker = { id: number } & (
  | { type: 'mark'; order: Order }
  | { type: 'readings'; readings: number[] }
  | { type: 'cancel' }
);

export type FromMarker =
  | { type: 'alive' }
  | ({ id: number } & (
      | { type: 'read'; probe: Probe }
      | { type: 'usage'; usage: TokenUsage }
      | { type: 'marked'; evaluation: Evaluation }
      | { type: 'refused'; code: MarkingFailure; message: string; retryAfterSeconds: number | undefined }
      | { type: 'threw'; error: Error }
    ));
