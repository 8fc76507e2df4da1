import { useMutation } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { MarkingStatus, ReaderStatus } from '../../../contract/calls/marking.ts';
import { judgeLabel } from '../../../contract/scores.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { DescriptionList } from '../../ui/description-list.tsx';
import { formatNumber } from '../../ui/format.ts';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';
import { LanguageModelSettings } from './model-settings.tsx';
import { ModelUseSection } from './model-use.tsx';

const POLLING_INTERVAL_MS = 2000;

const DESCRIPTIONS = {
  rules:
    '제출하는 즉시 규칙으로 채점합니다. 채점 포인트와 겹치는 낱말을 보므로 뜻을 잘못 읽은 답안을 놓칠 수 있습니다.',
  reader:
    '기본 자동 채점 결과가 먼저 나오고, 이 서버의 모델이 문장의 뜻을 읽은 결과로 바뀝니다. 제시문을 반대로 읽은 답안은 놓칠 수 있습니다. 답안은 서버 밖으로 나가지 않습니다.',
  llm: '기본 자동 채점 결과가 먼저 나오고, 언어 모델이 채점한 결과로 바뀝니다. 등록된 이름과 학번은 보내지 않습니다.',
};

const isChanging = (status?: MarkingStatus) =>
  status && (status.backlog > 0 || status.workers === 0 || status.reader?.state === 'preparing');

export function MarkingSettings() {
  const query = useApi('GET /marking/status', undefined, {
    refetchInterval: ({ state }) => (isChanging(state.data) ? POLLING_INTERVAL_MS : false),
  });
  return (
    <QueryView query={query} back={false}>
      {({ judge, backlog, workers, reader, llm }) => (
        <div className="space-y-5">
          <Section title="채점 방식" description={DESCRIPTIONS[judge]}>
            <DescriptionList
              items={[
                { label: '설정된 방식', value: judgeLabel({ kind: judge, model: null }) },
                { label: '채점을 기다리는 답안', value: `${formatNumber(backlog)}건` },
              ]}
            />
            {workers === 0 && (
              <div className="mt-5">
                <Alert tone="warning" title="채점 프로세스가 꺼져 있습니다">
                  제출한 답안은 저장되며, 서버 관리자가 nonsul worker를 실행하면 차례로 채점됩니다.
                </Alert>
              </div>
            )}
            {reader && workers > 0 && (
              <div className="mt-5">
                <ReaderState reader={reader} />
              </div>
            )}
          </Section>
          <LanguageModelSettings />
          <ModelUseSection hasModel={llm !== null} />
        </div>
      )}
    </QueryView>
  );
}

const megabytes = (bytes: number) => formatNumber(Math.round(bytes / 1e6));

function ReaderState({ reader: { state, download, reason } }: { reader: ReaderStatus }) {
  const retry = useMutation({
    mutationFn: () => api('POST /marking/retry-reader'),
    onSuccess: () => toast.success('모델을 다시 준비합니다'),
    onError: (error) => toast.destructive(errorMessage(error, '다시 시도하지 못했습니다.')),
  });
  if (state === 'ready') return <Alert tone="success" title="모델이 준비되었습니다" />;
  if (state === 'preparing') {
    return (
      <Alert tone="info" title={download ? '모델을 내려받고 있습니다' : '모델을 준비하고 있습니다'}>
        <p>그동안 제출된 답안은 기본 자동 채점 결과를 먼저 받고, 준비가 끝나면 차례로 다시 채점됩니다.</p>
        {download && (
          <div className="mt-2 flex items-center gap-3 text-xs">
            <ProgressBar label="모델 내려받기" value={download.received} max={download.total} className="flex-1" />
            {megabytes(download.received)} / {megabytes(download.total)} MB
          </div>
        )}
      </Alert>
    );
  }
  return (
    <Alert
      tone="warning"
      title="정밀 자동 채점을 쓸 수 없어 기본 자동 채점만 하고 있습니다"
      action={
        <Button variant="secondary" size="sm" icon={RotateCw} loading={retry.isPending} onClick={() => retry.mutate()}>
          다시 시도
        </Button>
      }
    >
      {reason}
    </Alert>
  );
}
