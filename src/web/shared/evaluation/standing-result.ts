import type { StudentReview } from '../../../contract/calls/reviews.ts';
import type { EvaluationItem, Finding, Span, StudentEvaluation } from '../../../contract/evaluation.ts';
import { adjustmentOf, standingItems, standingParts } from '../../../contract/review-scores.ts';
import { roundScore } from '../../../contract/scores.ts';
import type { AnnotationKind } from '../../../contract/teacher-marks.ts';
import { basisOf, hasChecklist } from './checklist.ts';
import { FINDING_KINDS } from './finding-note.tsx';

type Result = Pick<StudentReview, 'answer_content' | 'ai_evaluation' | 'teacher_review'>;

/** The criteria at the scores that stand. Beside a checklist they give no advice, since it has that already. */
export const criteriaOf = ({ ai_evaluation, teacher_review }: Result): EvaluationItem[] =>
  standingItems(ai_evaluation, teacher_review).map((item) =>
    hasChecklist(ai_evaluation) ? { ...item, rationale: basisOf(ai_evaluation, item), next_step: null } : item,
  );

/**
 * The corrections text starts out filled with the result's own comment and steps. Lines that the teacher left as they
 * were are in the checklist already, and are not the teacher's words.
 */
export function teachersOwnWords({
  ai_evaluation: evaluation,
  teacher_review,
}: Omit<Result, 'answer_content'>): string {
  const written = teacher_review?.revised_feedback ?? '';
  if (!hasChecklist(evaluation)) return written;
  const filledIn = [
    evaluation.comprehensive_evaluation.overall_comment,
    ...evaluation.revision_suggestions.specific_improvements.map((step) => `- ${step}`),
  ].flatMap((text) => text.split('\n'));
  const own = written.split('\n').filter((line) => line === '' || !filledIn.includes(line));
  return own
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** The marker's comment on the whole, unless the teacher has made it their own. */
export const overallCommentOf = ({ comprehensive_evaluation }: StudentEvaluation, teacherFeedback = '') =>
  teacherFeedback.includes(comprehensive_evaluation.overall_comment) ? '' : comprehensive_evaluation.overall_comment;

/** What a final score is made of besides its criteria. `clamped` is what keeping it within 0 to 100 added. */
export function scorePartsOf(evaluation: Result['ai_evaluation'], review: Parameters<typeof adjustmentOf>[1]) {
  const parts = standingParts(evaluation, review);
  const adjustment = adjustmentOf(evaluation, review);
  const clamped = adjustment ? 0 : roundScore(parts.total - parts.base - parts.content - parts.length);
  return { ...parts, adjustment, clamped };
}

/** By name, what adds up to the final score together with the criteria. Empty where there are no criteria. */
export function otherTermsOf({ ai_evaluation, teacher_review }: Result): Map<string, number> {
  if (!ai_evaluation && !teacher_review?.item_scores) return new Map();
  const { base, length, adjustment, clamped } = scorePartsOf(ai_evaluation, teacher_review);
  const terms = new Map([
    ['기본 점수', base],
    ['분량 감점', length],
  ]);
  if (adjustment) return terms.set('선생님 조정', adjustment);
  return clamped ? terms.set('범위 보정', clamped) : terms;
}

export interface PenNote extends Span {
  number: number;
  label: string;
  kind: Finding['kind'] | AnnotationKind;
  comment: string;
  replacement: string | null;
}

const ANNOTATION_LABELS = { comment: '첨삭', replacement: '고쳐 쓰기', praise: '잘한 점' };

/** The teacher's annotations and the marker's findings as one list, numbered in the order of the text. */
export function penNotesOf({ answer_content, ai_evaluation, teacher_review }: Result): PenNote[] {
  const annotations = (teacher_review?.annotations ?? []).map((annotation) => ({
    ...annotation,
    label: ANNOTATION_LABELS[annotation.kind],
    comment: annotation.text,
  }));
  const findings = (ai_evaluation?.findings ?? []).map((finding) => ({
    ...finding,
    label: `자동 · ${FINDING_KINDS[finding.kind].label}`,
    comment: finding.message,
  }));
  return [...annotations, ...findings]
    .filter(({ start, end, quote }) => start < end && answer_content.slice(start, end) === quote)
    .sort((a, b) => a.start - b.start)
    .map((note, index) => ({ ...note, number: index + 1 }));
}
