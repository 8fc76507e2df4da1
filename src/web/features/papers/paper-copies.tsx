import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { Paper } from '../../../contract/calls/papers.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { api, urlOf } from '../../api/client.ts';
import { ApiError, errorMessage } from '../../api/errors.ts';
import { toast } from '../../ui/toast.tsx';
import { FileButton } from './file-button.tsx';

/** Spread the result onto a button. */
export function usePaperDuplication({ id }: Paper) {
  const navigate = useNavigate();
  const duplication = useMutation({
    mutationFn: () => api('POST /exam-papers/:id/duplicate', { params: { id } }),
    onSuccess: (copy) => {
      toast.success('시험지 복제 완료', '사본은 배정 전용입니다. 공개 범위는 수정에서 바꿀 수 있습니다.');
      navigate(`/exam-papers/${copy.id}`);
    },
    onError: (error) => toast.destructive('복제 실패', errorMessage(error, '시험지 복제에 실패했습니다.')),
  });
  return { loading: duplication.isPending || duplication.isSuccess, onClick: () => duplication.mutate() };
}

/** Fetched rather than linked, so that a refusal shows its cause. */
async function saveExport({ id, title }: Paper) {
  const response = await fetch(urlOf('GET /exam-papers/:id/export', { params: { id } })).catch(() => {
    throw new ApiError(0);
  });
  if (!response.ok) throw new ApiError(response.status, await response.json());
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: `${title}.json` }).click();
  // Safari reads the file only after its own prompt.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Spread the result onto a button. */
export function usePaperExport(paper: Paper) {
  const saving = useMutation({
    mutationFn: () => saveExport(paper),
    onError: (error) => toast.destructive('내보내기 실패', errorMessage(error, '시험지를 내보내지 못했습니다.')),
  });
  return { loading: saving.isPending, onClick: () => saving.mutate() };
}

export function OpenExportButton() {
  const navigate = useNavigate();
  const refuse = (cause: string) => toast.destructive('불러오기 실패', cause);
  const opening = useMutation({
    mutationFn: (file: File) => api('POST /exam-papers/import', { file }),
    onSuccess: ({ id, practice_open }) => {
      toast.success(
        '시험지 불러오기 완료',
        practice_open ? '학생이 개인 연습으로 풀 수 있는 시험지입니다.' : undefined,
      );
      navigate(`/exam-papers/${id}`);
    },
    onError: (error) => refuse(errorMessage(error, '시험지를 불러오지 못했습니다.')),
  });
  return (
    <FileButton
      variant="secondary"
      icon={FileUp}
      accept=".json,application/json"
      maxBytes={LIMITS.paperFileBytes}
      loading={opening.isPending || opening.isSuccess}
      onFile={opening.mutate}
      onRefusal={refuse}
    >
      내보낸 파일 불러오기
    </FileButton>
  );
}
