import type { Paper } from '../../../contract/calls/papers.ts';
import { api } from '../../api/client.ts';
import { useRemoval } from '../../shared/use-removal.ts';
import { formatNumber } from '../../ui/format.ts';

export function usePaperRemoval({ id, title, submission_count }: Paper, leaveTo?: string) {
  const kept = submission_count
    ? `이미 제출된 ${formatNumber(submission_count)}건의 답안과 결과는 그대로 남아 학생이 계속 볼 수 있습니다.`
    : '제출된 답안은 없습니다.';
  return useRemoval({
    question: {
      title: `‘${title}’ 시험지를 삭제하시겠습니까?`,
      description: `관련된 모든 문제도 함께 삭제됩니다. 이 시험지로 만든 평가에도 더는 응시할 수 없습니다.\n${kept}`,
    },
    remove: () => api('DELETE /exam-papers/:id', { params: { id } }),
    done: '시험지 삭제 완료',
    failure: '시험지 삭제에 실패했습니다.',
    leaveTo,
  });
}
