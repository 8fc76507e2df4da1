import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { MESSAGES } from '../../../contract/messages.ts';
import { studentApi } from '../../api/client.ts';
import { errorMessage, hasStatus, isNetworkError } from '../../api/errors.ts';
import { LEAVES_PAGE } from '../../api/queries.ts';
import { toast } from '../../ui/toast.tsx';

/** Starts, or resumes, a personal practice on a paper and goes to its answering page. */
export function useStartPractice(paperId: number) {
  const navigate = useNavigate();
  return useMutation({
    meta: LEAVES_PAGE,
    mutationFn: () => studentApi('POST /assessments', { body: { exam_paper_id: paperId } }),
    onSuccess: (practice) => {
      if (!practice.started_at) toast.success('평가 생성 완료', '개인 연습을 시작합니다.');
      return navigate(`/student/assessments/${practice.id}/start`);
    },
    onError: (error) => {
      if (hasStatus(error, 401)) toast.destructive('인증 오류', MESSAGES.loginRequired);
      else if (isNetworkError(error)) toast.destructive('생성 실패', '평가 생성 중 오류가 발생했습니다.');
      else toast.destructive('평가 생성 실패', errorMessage(error, '평가 생성에 실패했습니다.'));
    },
  });
}
