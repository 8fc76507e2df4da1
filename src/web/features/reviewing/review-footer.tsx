import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { Review } from '../../../contract/calls/reviews.ts';
import { hasPageMarks } from '../../../contract/page-marks.ts';
import { isUnsent } from '../../shared/autosave/autosave.ts';
import { Button } from '../../ui/button.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { FormActions } from '../../ui/form.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { toast } from '../../ui/toast.tsx';
import { DeskStatusBadge } from './desk-status-badge.tsx';
import { KeyHint } from './key-hint.tsx';
import { UndoApproval } from './queue-bar.tsx';
import { useDeskKeys } from './use-desk-keys.ts';
import type { QueueRun } from './use-queue-run.ts';
import type { ReviewEditor } from './use-review-editor.ts';

const isStuck = ({ draft: { status } }: ReviewEditor) => isUnsent(status) && status !== 'saving';

function describe({ status, released, may_release, teacher_review, draft }: Review, editor: ReviewEditor): string {
  if (isStuck(editor)) return ['임시 저장 안 됨', editor.draft.problem].filter(Boolean).join(' · ');
  if (editor.draft.status === 'saving') return '임시 저장 중';
  if (editor.isRestored && draft) return `작성 중이던 첨삭을 불러왔습니다 (${formatDateTime(draft.saved_at)})`;
  if (editor.begun) return '임시 저장됨';
  let visibility = `${may_release ? '검수를 마치면' : '강사가 승인하면'} 학생에게 공개됩니다`;
  if (released) visibility = status === 'approved' ? '학생에게 공개됨' : '자동 채점 결과만 공개됨';
  const saved =
    teacher_review && `${teacher_review.reviewer_name ?? ''} ${formatDateTime(teacher_review.reviewed_at)} 저장`;
  return [visibility, saved].filter(Boolean).join(' · ');
}

/** The review's state and the ways to save it, always in view. */
export function ReviewFooter({ review, editor, run }: { review: Review; editor: ReviewEditor; run?: QueueRun }) {
  const { worked, savingKind, submit, withdrawal, begun } = editor;
  const confirm = useConfirm();
  const blank = worked.feedback.trim() === '' && !hasPageMarks(editor.decisions);
  const isClosed = review.status === 'approved' && !review.may_release;
  const approvable = !blank || editor.subject.evaluation !== null;

  function approve() {
    if (!approvable) return toast.info('채점 결과가 없는 답안에는 첨삭 내용을 입력해주세요.');
    // Passing over an approved answer must not put this teacher's name to it.
    if (run && review.status === 'approved' && !begun) return run.pass(review);
    submit('approve');
  }
  useDeskKeys({ Submit: approve, KeyA: run && approve });

  async function discard() {
    const title = '작성 중인 첨삭을 버리시겠습니까?';
    if (await confirm({ title, confirmLabel: '버리기', destructive: true })) editor.discard();
  }

  return (
    <section
      aria-label="검토 상태"
      className="card sticky bottom-2 z-10 flex flex-wrap items-center gap-x-3 gap-y-1.5 px-3 py-1.5 max-lg:shadow-raised print:hidden"
    >
      <p className="flex min-w-0 flex-1 basis-64 items-center gap-2 text-ink-muted text-xs">
        <DeskStatusBadge review={review} />
        {editor.saveFailed && <strong className="shrink-0 font-semibold text-danger">저장하지 못했습니다</strong>}
        <span className={clsx(isStuck(editor) && 'font-semibold text-danger')}>{describe(review, editor)}</span>
        {begun && (
          <button type="button" className="link shrink-0" onClick={discard}>
            처음부터
          </button>
        )}
      </p>
      {run && <UndoApproval run={run} />}
      <FormActions className="max-sm:w-full">
        {review.status === 'approved' && !run && !isClosed && (
          <Button variant="ghost" loading={withdrawal.isPending} onClick={() => withdrawal.ask(review)}>
            검수 취소
          </Button>
        )}
        {review.handed_in && (
          <Button variant="ghost" loading={withdrawal.isPending} onClick={() => withdrawal.now(review)}>
            {review.may_release ? '돌려보내기' : '요청 취소'}
          </Button>
        )}
        <Button
          variant="secondary"
          disabled={blank || isClosed || savingKind === 'approve'}
          loading={savingKind === 'save'}
          onClick={() => submit('save')}
        >
          {review.teacher_review ? '리뷰 업데이트' : '리뷰 저장'}
        </Button>
        <Button
          icon={Check}
          disabled={!approvable || isClosed || savingKind === 'save'}
          loading={savingKind === 'approve'}
          onClick={approve}
        >
          {review.may_release ? '검수 완료' : '승인 요청'}
          <KeyHint keys={run ? 'A' : 'Ctrl Enter'} />
        </Button>
      </FormActions>
    </section>
  );
}
