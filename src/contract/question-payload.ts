import type * as z from 'zod';
import { isSame } from './merge.ts';
import type { QuestionContent, QuestionInput, questionInput } from './question.ts';
import { toQuestionContent } from './question-defaults.ts';

/** A stored question in the fields of the calls that write it. `toQuestionContent` gives the same question back. */
export function toQuestionPayload(content: QuestionContent) {
  const { base_score, length_bands, answer_key, teacher_only, ...rest } = content;
  return {
    ...rest,
    baseScore: base_score,
    lengthBands: length_bands,
    answerKey: answer_key,
    teacherOnly: teacher_only,
  } satisfies z.input<typeof questionInput>;
}

/** The key points that this question would be given if it stated none. */
export const proposedPointsOf = (question: QuestionInput) =>
  toQuestionContent({ ...question, rubric: question.rubric && { ...question.rubric, keyPoints: [] } }).rubric.keyPoints;

/** Leaves out key points that merely follow from the rest, so that they never show as anyone's edit. */
export function withoutProposedPoints<Payload extends ReturnType<typeof toQuestionPayload>>(payload: Payload): Payload {
  const follows = isSame(payload.rubric.keyPoints, proposedPointsOf(payload));
  return follows ? { ...payload, rubric: { ...payload.rubric, keyPoints: [] } } : payload;
}
