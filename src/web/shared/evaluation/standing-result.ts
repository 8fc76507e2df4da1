import type { StudentReview } from '../../../contract/calls/reviews.ts';
import type { Span } from '../../../contract/evaluation.ts';
import { adjustmentOf, standingItems, standingParts } from '../../../contract/review-scores.ts';
import { roundScore } from '../../../contract/scores.ts';
import { FINDING_KINDS } from './finding-note.tsx';

type Result = Pick<StudentReview, 'answer_content' | 'ai_evaluation' | 'teacher_review'>;

/** The criteria at the scores that stand. Where the teacher changed one, the marker's reason says whose it is. */
export const criteriaOf = ({ ai_evaluation, teacher_review }: Result) =>
  standingItems(ai_evaluation, teacher_review).map((item) => {
    if (item.marker_score === null) return item;
    // The marker's complaints would contradict full marks.
    if (item.score >= item.max_score)
      return { ...item, rationale: '선생님이 만점으로 고친 항목입니다.', next_step: null };
    return {
      ...item,
      rationale: `선생님이 고친 점수입니다. 자동 채점(${item.marker_score}점)의 설명: ${item.rationale}`,
    };
  });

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
  praise: boolean;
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
    .map((note, index) => ({ ...note, praise: note.kind === 'praise', number: index + 1 }));
}
