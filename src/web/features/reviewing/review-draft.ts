import type { Review } from '../../../contract/calls/reviews.ts';
import type { Evaluation } from '../../../contract/evaluation.ts';

export interface ReviewDraft {
  score: string;
  feedback: string;
  comments: string;
}

function feedbackFrom({ comprehensive_evaluation, revision_suggestions }: Evaluation): string {
  const { overall_comment } = comprehensive_evaluation;
  const suggestions = revision_suggestions.specific_improvements.filter((line) => !overall_comment.includes(line));
  return [overall_comment, suggestions.map((line) => `- ${line}`).join('\n')].filter(Boolean).join('\n\n');
}

/** What the form holds until the teacher types: the saved review, or else the marker's result. */
export function prefill({ teacher_review, ai_evaluation }: Review): ReviewDraft {
  if (teacher_review) {
    const { revised_score, revised_feedback, teacher_comments } = teacher_review;
    return { score: String(revised_score), feedback: revised_feedback, comments: teacher_comments ?? '' };
  }
  if (!ai_evaluation) return { score: '', feedback: '', comments: '' };
  return { score: String(ai_evaluation.total_score), feedback: feedbackFrom(ai_evaluation), comments: '' };
}

/** Null unless the text is a number from 0 to 100. */
export function parseScore(text: string): number | null {
  const score = Number(text);
  return text.trim() !== '' && score >= 0 && score <= 100 ? score : null;
}
