import type { QuestionContent } from './question.ts';
import { roundHalfUp } from './scores.ts';

export type CheckedQuestion = Pick<QuestionContent, 'kind' | 'answer_key' | 'rubric'>;

/** An answer key is a short question's criteria and sample answer, and its own steps are a worked one's criteria. */
export function completionChecks({ kind, answer_key, rubric }: CheckedQuestion) {
  const hasKey = kind === 'short' && answer_key.length > 0;
  const hasSteps = kind === 'worked' && rubric.keyPoints.some(({ proposed }) => !proposed);
  return {
    intention: rubric.intention !== '',
    criteria: rubric.criteria.length > 0 || hasKey || hasSteps,
    sampleAnswer: rubric.sampleAnswer !== '' || hasKey,
  };
}

/** The rounded mean of every question's three checks, in percent; 0 with no questions. */
export function completion(questions: readonly CheckedQuestion[]): number {
  const checks = questions.flatMap((question) => Object.values(completionChecks(question)));
  return checks.length ? roundHalfUp((checks.filter(Boolean).length * 100) / checks.length) : 0;
}
