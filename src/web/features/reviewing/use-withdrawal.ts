import { useMutation } from '@tanstack/react-query';
import type { Review } from '../../../contract/calls/reviews.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useConfirm } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.tsx';
import { patchReview } from './review-cache.ts';

type Approval = Pick<Review, 'id' | 'revision' | 'submission_user_name'>;

/** Takes an approval back, at once with `now` or after asking with `ask`. */
export function useWithdrawal(onWithdrawn?: (review: Review) => void) {
  const confirm = useConfirm();
  const { mutate, isPending } = useMutation({
    mutationFn: ({ id, revision }: Approval) =>
      api('POST /reviews/:id/withdraw', { params: { id }, body: { revision } }),
    onSuccess(review) {
      patchReview(review.id, review);
      toast.success(
        review.may_release ? '검수를 취소했습니다' : '요청을 취소했습니다',
        `${review.submission_user_name} 학생의 답안이 첨삭 대기로 돌아갔습니다.`,
      );
      onWithdrawn?.(review);
    },
    onError: (error) => toast.destructive('검수 취소 실패', errorMessage(error, '검수를 취소하지 못했습니다.')),
  });

  async function ask(approval: Approval) {
    const confirmed = await confirm({
      title: '검수를 취소하시겠습니까?',
      description: `${approval.submission_user_name} 학생은 다시 검수할 때까지 선생님의 점수와 첨삭을 볼 수 없습니다. 쓴 내용은 그대로 남습니다.`,
      confirmLabel: '검수 취소',
      cancelLabel: '그대로 두기',
    });
    if (confirmed) mutate(approval);
  }

  return { now: mutate, ask, isPending };
}
