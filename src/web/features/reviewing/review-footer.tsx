import { Check } from 'lucide-react';
import type { Review } from '../../../contract/calls/reviews.ts';
import { ReviewStatusBadge } from '../../shared/evaluation/review-status-badge.tsx';
import { Button } from '../../ui/button.tsx';
import { FormActions } from '../../ui/form.tsx';
import { formatDateTime } from '../../ui/format.ts';
import type { ReviewEditor } from './use-review-editor.ts';

function describe({ status, released, teacher_review }: Review, unsaved: boolean): string {
  if (unsaved) return '저장하지 않은 내용이 있습니다';
  let visibility = '검수를 마치면 학생에게 공개됩니다';
  if (released) visibility = status === 'approved' ? '학생에게 공개됨' : '자동 채점 결과만 공개됨';
  const saved =
    teacher_review && `${teacher_review.reviewer_name ?? ''} ${formatDateTime(teacher_review.reviewed_at)} 저장`;
  return [visibility, saved].filter(Boolean).join(' · ');
}

/** The review's state and the two ways to save it, always in view. */
export function ReviewFooter({ review, editor }: { review: Review; editor: ReviewEditor }) {
  const { draft, savingKind, submit, unsaved } = editor;
  const blank = draft.feedback.trim() === '';
  return (
    <section
      aria-label="검토 상태"
      className="card sticky bottom-2 z-10 mt-4 flex flex-wrap items-center gap-x-4 gap-y-2 border-line-strong px-3 py-2.5 shadow-raised sm:px-4 print:hidden"
    >
      <p className="flex min-w-0 flex-1 basis-64 items-center gap-2 text-ink-muted text-sm max-sm:text-xs">
        <ReviewStatusBadge status={review.status} />
        {describe(review, unsaved)}
      </p>
      <FormActions className="max-sm:w-full">
        <Button
          variant="secondary"
          disabled={blank || savingKind === 'approve'}
          loading={savingKind === 'save'}
          onClick={() => submit('save')}
        >
          {review.teacher_review ? '리뷰 업데이트' : '리뷰 저장'}
        </Button>
        <Button
          icon={Check}
          disabled={(blank && !review.ai_evaluation) || savingKind === 'save'}
          loading={savingKind === 'approve'}
          onClick={() => submit('approve')}
        >
          검수 완료
        </Button>
      </FormActions>
    </section>
  );
}
