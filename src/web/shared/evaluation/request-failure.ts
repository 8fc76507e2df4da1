import { errorMessage, isNetworkError } from '../../api/errors.ts';
import { toast } from '../../ui/toast.tsx';

/** Says why a request for an AI evaluation failed. */
export function toastRequestFailure(error: unknown) {
  if (isNetworkError(error)) toast.destructive('네트워크 오류', 'AI 평가 요청 중 네트워크 오류가 발생했습니다.');
  else toast.destructive('평가 실패', errorMessage(error, 'AI 평가 요청 중 오류가 발생했습니다.'));
}
