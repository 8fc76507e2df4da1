import { useMutation } from '@tanstack/react-query';
import { Download, History, Trash2, Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import type { BackupFile } from '../../../contract/calls/backups.ts';
import { api, urlOf } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, buttonClass, IconButton } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { formatDateTime, formatNumber } from '../../ui/format.ts';
import { toast } from '../../ui/toast.tsx';
import { RestoreDialog } from './restore-dialog.tsx';
import { useBackupUpload } from './use-backup-upload.ts';
import { WorkProgress } from './work-progress.tsx';

const KINDS: Record<BackupFile['kind'], string> = {
  daily: '자동 백업',
  manual: '직접 만든 백업',
  'before-restore': '복원하기 직전',
  'before-upgrade': '업데이트하기 직전',
  uploaded: '올린 파일',
};

const formatSize = (bytes: number) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)}KB` : `${formatNumber(bytes / 1e6)}MB`);

export function BackupFiles({ files }: { files: BackupFile[] }) {
  const [restoring, setRestoring] = useState<BackupFile>();
  const { uploading, share } = useBackupUpload(setRestoring);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <Section
      title="백업 파일"
      description="학생의 이름과 답안이 암호화되지 않은 채 들어 있으니, 내려받은 파일은 안전한 곳에 두세요."
      actions={
        <Button variant="secondary" icon={Upload} loading={uploading.isPending} onClick={() => picker.current?.click()}>
          파일에서 복원
        </Button>
      }
    >
      <input
        ref={picker}
        type="file"
        hidden
        accept=".gz"
        onChange={({ target }) => {
          if (target.files?.[0]) uploading.mutate(target.files[0]);
          target.value = '';
        }}
      />
      <div className="grid grid-cols-1 gap-4">
        {uploading.isPending && <WorkProgress label={share < 1 ? '파일 올리는 중' : '파일 검사 중'} share={share} />}
        {uploading.isError && (
          <Alert tone="danger" title={errorMessage(uploading.error, '파일을 올리지 못했습니다.')} />
        )}
        {files.length === 0 ? (
          <p className="py-6 text-center text-ink-muted text-sm">아직 백업이 없습니다. ‘지금 백업’을 눌러보세요.</p>
        ) : (
          <ul className="-mb-2 divide-y border-t">
            {files.map((file) => (
              <BackupLine key={file.name} file={file} onRestore={() => setRestoring(file)} />
            ))}
          </ul>
        )}
      </div>
      {restoring && <RestoreDialog name={restoring.name} onClose={() => setRestoring(undefined)} />}
    </Section>
  );
}

function BackupLine({ file, onRestore }: { file: BackupFile; onRestore: () => void }) {
  const confirm = useConfirm();
  const params = { name: file.name };
  const time = formatDateTime(file.created_at);
  const removal = useMutation({
    mutationFn: () => api('DELETE /backups/:name', { params }),
    onError: (error) => toast.destructive('백업 삭제 실패', errorMessage(error, '다시 시도해주세요.')),
  });

  async function remove() {
    const description = `${time}의 백업 파일을 지웁니다. 지금의 데이터와 두 번째 폴더의 사본은 그대로 남습니다.`;
    if (await confirm({ title: '백업을 삭제할까요?', description, confirmLabel: '삭제', destructive: true }))
      removal.mutate();
  }

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
      <div className="min-w-0 flex-1 basis-48">
        <p className="font-semibold">{time}</p>
        <p className="text-ink-muted text-sm">
          {KINDS[file.kind]} · {formatSize(file.bytes)}
        </p>
      </div>
      <div className="flex gap-1.5">
        <a
          href={urlOf('GET /backups/:name/file', { params })}
          download
          className={buttonClass({ variant: 'secondary', size: 'sm' })}
        >
          <Download aria-hidden size="1.15em" />
          내려받기
        </a>
        <Button variant="secondary" size="sm" icon={History} onClick={onRestore}>
          복원
        </Button>
        <IconButton icon={Trash2} label={`${time} 백업 삭제`} size="sm" loading={removal.isPending} onClick={remove} />
      </div>
    </li>
  );
}
