import { useMutation } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { FILE_TOO_LARGE, SCAN_LIMITS } from '../../../contract/scan-limits.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { queryClient } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { formatNumber } from '../../ui/format.ts';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { useUnloadWarning } from '../../ui/use-unload-warning.ts';

export const UPLOADING = ['scan-upload'];

const byName = new Intl.Collator('ko', { numeric: true });

/** Files go one after another, in the order of their names, which is the order in which a phone took them. */
function useUploads(id: number) {
  const [progress, setProgress] = useState({ sent: 0, total: 0 });
  const [refused, setRefused] = useState<string[]>([]);
  const [repeated, setRepeated] = useState(0);

  async function send(file: File) {
    const refuse = (cause: string) => setRefused((earlier) => [...earlier, `${file.name}: ${cause}`]);
    if (file.size > SCAN_LIMITS.fileBytes) return refuse(FILE_TOO_LARGE);
    try {
      const reply = await api('POST /assessments/:id/scans', { params: { id }, query: { file_name: file.name }, file });
      if (reply.repeated) setRepeated((count) => count + 1);
      void queryClient.invalidateQueries({ queryKey: ['GET /assessments/:id/scans'] });
    } catch (error) {
      refuse(errorMessage(error, '올리지 못했습니다.'));
    }
  }

  const sending = useMutation({
    mutationKey: UPLOADING,
    scope: { id: `scans ${id}` },
    async mutationFn(files: File[]) {
      for (const file of files) {
        await send(file);
        setProgress(({ sent, total }) => ({ sent: sent + 1, total }));
      }
    },
  });
  const isSending = progress.sent < progress.total;

  function add(files: FileList | null) {
    if (!files?.length) return;
    const { length } = files;
    if (!isSending) {
      setRefused([]);
      setRepeated(0);
    }
    setProgress(({ sent, total }) => (sent < total ? { sent, total: total + length } : { sent: 0, total: length }));
    sending.mutate([...files].sort((a, b) => byName.compare(a.name, b.name)));
  }

  return { add, isSending, progress, refused, repeated };
}

export function ScanUpload({ assessmentId }: { assessmentId: number }) {
  const { add, isSending, progress, refused, repeated } = useUploads(assessmentId);
  const chooser = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  useUnloadWarning(isSending);
  return (
    <>
      <section
        aria-label="파일 올리기"
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          add(event.dataTransfer.files);
        }}
        className={clsx(
          'flex flex-wrap items-center gap-x-4 gap-y-3 rounded-xl border border-dashed p-4',
          isOver ? 'border-accent bg-accent-soft' : 'border-control bg-surface',
        )}
      >
        <Button variant="secondary" icon={Upload} onClick={() => chooser.current?.click()}>
          PDF·사진 고르기
        </Button>
        <p className="min-w-0 flex-1 basis-64 text-ink-muted text-sm">
          복사기의 PDF나 휴대폰 사진(JPEG, PNG, WebP, HEIC)을 여기에 끌어다 놓아도 됩니다. PDF 하나에{' '}
          {formatNumber(SCAN_LIMITS.pagesPerFile)}쪽, 1GB까지입니다.
        </p>
        <input
          ref={chooser}
          hidden
          multiple
          type="file"
          accept=".pdf,.jpg,.jpeg,.png,.webp,.heic,.heif"
          onChange={({ target }) => {
            add(target.files);
            target.value = '';
          }}
        />
        {isSending && (
          <div className="w-full space-y-1.5 text-sm">
            <p role="status">
              파일 {progress.total}개 중 {progress.sent + 1}번째를 올리고 있습니다. 창을 닫지 마세요.
            </p>
            <ProgressBar label="올린 파일" value={progress.sent} max={progress.total} />
          </div>
        )}
      </section>
      {repeated > 0 && <Alert>파일 {repeated}개는 이미 올린 것이어서 다시 넣지 않았습니다.</Alert>}
      {refused.length > 0 && (
        <Alert tone="danger" title={`파일 ${refused.length}개를 올리지 못했습니다`}>
          <p className="whitespace-pre-line">{refused.join('\n')}</p>
        </Alert>
      )}
    </>
  );
}
