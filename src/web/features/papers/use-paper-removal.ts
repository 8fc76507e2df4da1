import type { Paper } from '../../../contract/calls/papers.ts';
import { api } from '../../api/client.ts';
import { useRemoval } from '../../shared/use-removal.ts';
import { formatNumber } from '../../ui/format.ts';

export function usePaperRemoval({ id, title }: Paper, leaveTo?: string) {
  const params = { id };
  async function question() {
    const { questions, assessments, writing, submissions } = await api('GET /exam-papers/:id/usage', { params });
    const lines = [
      `관련된 모든 문제도 함께 삭제됩니다. 문제는 ${questions}개이며, 이 시험지로 새 평가나 연습을 만들 수 없게 됩니다.`,
      assessments > 0 &&
        `이미 배정한 평가 ${formatNumber(assessments)}개는 그대로 남아 계속 응시하고 첨삭할 수 있습니다.`,
      writing > 0 && `작성 중인 답안 ${formatNumber(writing)}건은 끝까지 써서 제출할 수 있습니다.`,
      submissions > 0
        ? `이미 제출된 ${formatNumber(submissions)}건의 답안과 결과는 그대로 남아 학생이 계속 볼 수 있습니다.`
        : '제출된 답안은 없습니다.',
    ];
    return { title: `‘${title}’ 시험지를 삭제하시겠습니까?`, description: lines.filter(Boolean).join('\n') };
  }
  return useRemoval({
    question,
    remove: () => api('DELETE /exam-papers/:id', { params }),
    done: '시험지 삭제 완료',
    failure: '시험지 삭제에 실패했습니다.',
    leaveTo,
  });
}
