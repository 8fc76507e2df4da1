import type {
  Annotation,
  Review,
  ReviewDraft,
  ReviewDraftInput,
  SettledFinding,
} from '../../../contract/calls/reviews.ts';
import type { Evaluation } from '../../../contract/evaluation.ts';
import { standingItems, standingParts } from '../../../contract/review-scores.ts';
import { roundScore } from '../../../contract/scores.ts';

/** The teacher's marking as it is typed. */
export interface MarkingForm {
  score: string;
  /** One for each criterion. */
  items: string[];
  feedback: string;
  comments: string;
  annotations: Annotation[];
  settled: SettledFinding[];
}

function feedbackFrom({ comprehensive_evaluation, revision_suggestions }: Evaluation): string {
  const { overall_comment } = comprehensive_evaluation;
  const suggestions = revision_suggestions.specific_improvements.filter((line) => !overall_comment.includes(line));
  return [overall_comment, suggestions.map((line) => `- ${line}`).join('\n')].filter(Boolean).join('\n\n');
}

export const criteriaOf = ({ ai_evaluation, scorable_items }: Review) =>
  ai_evaluation?.detailed_evaluation.content_evaluation.evaluation_items ?? scorable_items;

/** What the form holds until the teacher types: the saved review, or else the marker's result. */
export function prefill(review: Review): MarkingForm {
  const { teacher_review: saved, ai_evaluation: evaluation } = review;
  const standing = standingItems(review.reviewed_evaluation ?? evaluation, saved);
  return {
    score: String(saved?.revised_score ?? evaluation?.total_score ?? ''),
    items: criteriaOf(review).map((_, index) => String(standing[index]?.score ?? '')),
    feedback: saved?.revised_feedback ?? (evaluation ? feedbackFrom(evaluation) : ''),
    comments: saved?.teacher_comments ?? '',
    annotations: saved?.annotations ?? [],
    settled: saved?.settled_findings ?? [],
  };
}

const numberIn = (text = '') => (text.trim() === '' ? null : Number(text));

/** Null unless the text is a number from 0 to `max`. */
export function parseScore(text: string | undefined, max = 100): number | null {
  const score = numberIn(text);
  return score !== null && score >= 0 && score <= max ? roundScore(score) : null;
}

/** The criteria's scores, with 0 for one that is blank or out of range. Null where there are none to add up. */
export function itemScoresOf(review: Review, items: readonly string[]) {
  if (!review.ai_evaluation && items.every((text) => text === '')) return null;
  return criteriaOf(review).map(({ item_name, max_score }, index) => ({
    item_name,
    max_score,
    score: parseScore(items[index], max_score) ?? 0,
  }));
}

export function partsOf(review: Review, items: readonly string[]) {
  const item_scores = itemScoresOf(review, items);
  return item_scores && standingParts(review.ai_evaluation, { item_scores });
}

/** The total follows a criterion, and keeps whatever adjustment it had. */
export function withItemScore(review: Review, form: MarkingForm, index: number, text: string) {
  const items = form.items.with(index, text);
  const [before, after] = [partsOf(review, form.items), partsOf(review, items)];
  const score = parseScore(form.score);
  const adjustment = before && score !== null ? score - before.total : 0;
  if (!after) return { items };
  return { items, score: String(roundScore(Math.min(100, Math.max(0, after.total + adjustment)))) };
}

export interface FormProblem {
  /** The total, or a criterion by its place. */
  field: 'score' | number;
  message: string;
}

export function problemOf(review: Review, { score, items }: MarkingForm): FormProblem | null {
  for (const [index, { item_name, max_score }] of (itemScoresOf(review, items) ?? []).entries()) {
    if (parseScore(items[index], max_score) !== null) continue;
    return { field: index, message: `‘${item_name}’ 점수는 0~${max_score}점으로 입력해주세요.` };
  }
  if (parseScore(score) !== null) return null;
  return { field: 'score', message: '최종 점수는 0에서 100 사이의 숫자로 입력해주세요.' };
}

/** A note that was opened and left as it came. Praise needs no words. */
export const saysNothing = ({ kind, text, quote, replacement }: Annotation) =>
  kind !== 'praise' && text.trim() === '' && (kind === 'comment' || replacement === quote);

export function toTeacherReview(review: Review, form: MarkingForm) {
  const given = itemScoresOf(review, form.items);
  const markers = standingItems(review.ai_evaluation, null);
  return {
    revised_score: Number(form.score),
    revised_feedback: form.feedback,
    teacher_comments: form.comments,
    item_scores: given?.some(({ score }, index) => score !== markers[index]?.score) ? given : null,
    annotations: form.annotations.filter((note) => !saysNothing(note)),
    settled_findings: form.settled,
  };
}

export function toDraft(review: Review, form: MarkingForm, revision: number): ReviewDraftInput {
  return {
    revised_score: numberIn(form.score),
    revised_feedback: form.feedback,
    teacher_comments: form.comments,
    item_scores: criteriaOf(review).map(({ item_name, max_score }, index) => ({
      item_name,
      max_score,
      score: numberIn(form.items[index]),
    })),
    annotations: form.annotations,
    settled_findings: form.settled,
    revision,
    evaluation_id: review.evaluation_id,
  };
}

export function fromDraft(review: Review, draft: ReviewDraft): MarkingForm {
  return {
    score: String(draft.revised_score ?? ''),
    items: criteriaOf(review).map((_, index) => String(draft.item_scores?.[index]?.score ?? '')),
    feedback: draft.revised_feedback,
    comments: draft.teacher_comments,
    annotations: draft.annotations,
    // They are places in one evaluation's list, and mean nothing in another's.
    settled: draft.evaluation_id === review.evaluation_id ? draft.settled_findings : [],
  };
}
