import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ScanFile } from '../../../contract/calls/scans.ts';
import { SCAN_LIMITS } from '../../../contract/scan-limits.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { toast } from '../../ui/toast.tsx';

interface ScanFilesProps {
  assessmentId: number;
  files: ScanFile[];
}

function useErasing(id: number) {
  const confirm = useConfirm();
  const { mutate } = useMutation({
    mutationFn: (file_id?: number) => api('DELETE /assessments/:id/scans', { params: { id }, query: { file_id } }),
    onError: (error) => toast.destructive('지우지 못했습니다', errorMessage(error, '잠시 후 다시 시도해주세요.')),
  });
  async function erase(file?: ScanFile) {
    const title = file ? `${file.name} 파일을 지우시겠습니까?` : '올린 파일을 모두 지우시겠습니까?';
    const description = '아직 제출하지 않은 쪽이 지워집니다. 이미 제출한 답안은 그대로입니다.';
    if (await confirm({ title, description, confirmLabel: '지우기', destructive: true })) mutate(file?.id);
  }
  return { erase, dismiss: (file: ScanFile) => mutate(file.id) };
}

/** The files that are being read, or could not be. */
export function FileProgress({ assessmentId, files }: ScanFilesProps) {
  const { erase, dismiss } = useErasing(assessmentId);
  return files.map((file) => {
    const { id, name, reading, failure, pages_read, page_count } = file;
    const action = (
      <Button
        key={id}
        variant="secondary"
        size="sm"
        onClick={() => (reading || pages_read > 0 ? erase(file) : dismiss(file))}
      >
        {reading ? '취소' : '지우기'}
      </Button>
    );
    if (failure) {
      return (
        <Alert key={id} tone="danger" title={name} action={action}>
          {failure}
        </Alert>
      );
    }
    return (
      reading && (
        <Alert key={id} title={`${name} 읽는 중`} action={action}>
          {page_count}쪽 중 {pages_read}쪽을 읽었습니다. 이 화면을 떠나도 계속 읽습니다.
          <ProgressBar label={`${name} 읽은 쪽`} value={pages_read} max={page_count} className="mt-2" />
        </Alert>
      )
    );
  });
}

export function FileList({ assessmentId, files }: ScanFilesProps) {
  const { erase } = useErasing(assessmentId);
  if (files.length === 0) return null;
  return (
    <details className="card p-4 sm:px-6">
      <summary className="cursor-pointer font-semibold">올린 파일 {files.length}개</summary>
      <ul className="my-3 divide-y text-sm">
        {files.map((file) => (
          <li key={file.id} className="flex items-center gap-3 py-1">
            <span className="min-w-0 flex-1 truncate">{file.name}</span>
            <span className="text-ink-muted">{file.page_count}쪽</span>
            <IconButton icon={Trash2} size="sm" label={`${file.name} 지우기`} onClick={() => erase(file)} />
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="text-ink-muted text-sm">제출하지 않은 쪽은 올린 지 {SCAN_LIMITS.keptDays}일 뒤에 지워집니다.</p>
        <Button variant="danger-ghost" size="sm" onClick={() => erase()}>
          모두 지우기
        </Button>
      </div>
    </details>
  );
}
