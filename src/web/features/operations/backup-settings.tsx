import { useMutation } from '@tanstack/react-query';
import { DatabaseBackup } from 'lucide-react';
import type { BackupState } from '../../../contract/calls/backups.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { DescriptionList } from '../../ui/description-list.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { BackupFiles } from './backup-files.tsx';
import { SecondFolder } from './second-folder.tsx';
import { WorkProgress } from './work-progress.tsx';

const POLL_MS = 700;

export function BackupSettings() {
  const query = useApi('GET /backups', undefined, {
    refetchInterval: ({ state }) => state.data?.progress != null && POLL_MS,
  });
  return (
    <QueryView query={query} back={false}>
      {(backups) => (
        <div className="grid grid-cols-1 gap-5">
          <LastBackup {...backups} />
          <SecondFolder folder={backups.second_folder} failure={backups.second_folder_failure} />
          <BackupFiles files={backups.files} />
        </div>
      )}
    </QueryView>
  );
}

function LastBackup({ files, folder, daily_kept, progress, failure }: BackupState) {
  const begin = useMutation({ mutationFn: () => api('POST /backups') });
  const last = files.find(({ kind }) => kind !== 'uploaded');
  const problem = begin.isError ? errorMessage(begin.error, '다시 시도해주세요.') : failure;
  return (
    <Section
      title="백업"
      description="학생, 시험지, 답안, 사진, 첨삭을 모두 파일 하나에 담습니다. 백업하는 동안에도 그대로 쓸 수 있습니다."
      actions={
        <Button icon={DatabaseBackup} loading={begin.isPending || progress !== null} onClick={() => begin.mutate()}>
          지금 백업
        </Button>
      }
    >
      <div className="grid gap-4">
        {progress !== null && <WorkProgress label="백업 중" share={progress} />}
        {progress === null && problem && (
          <Alert tone="danger" title="백업하지 못했습니다">
            {problem}
          </Alert>
        )}
        <DescriptionList
          columns={2}
          items={[
            { label: '마지막 백업', value: last ? formatDateTime(last.created_at) : '아직 없음' },
            { label: '자동 백업', value: daily_kept ? `켜 둔 날마다 한 번, 최근 ${daily_kept}개 보관` : '하지 않음' },
            { label: '백업 폴더', value: folder, wide: true },
          ]}
        />
      </div>
    </Section>
  );
}
