import { useMutation } from '@tanstack/react-query';
import { PlugZap, RotateCw } from 'lucide-react';
import type { MarkingStatus, ModelStatus, ReaderStatus } from '../../../contract/calls/marking.ts';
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

const POLLING_INTERVAL_MS = 2000;

const DESCRIPTIONS = {
  rules: '제출하는 즉시 규칙으로 채점합니다. 낱말과 문장 구조를 보므로 뜻을 잘못 읽은 답안을 놓칠 수 있습니다.',
  reader:
    '기본 자동 채점 결과가 먼저 나오고, 이 서버의 모델이 문장의 뜻을 읽은 결과로 바뀝니다. 답안은 서버 밖으로 나가지 않습니다.',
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
          {llm ? (
            <LanguageModel llm={llm} isStanding={judge === 'llm'} />
          ) : (
            <Section title="언어 모델">
              <p className="text-ink-soft text-sm">
                연결된 언어 모델이 없습니다. 서버 관리자가 서버 설정에 Anthropic, OpenAI 또는 OpenAI 호환 서버를
                지정하면 AI 채점을 쓸 수 있습니다.
              </p>
            </Section>
          )}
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

function LanguageModel({ llm, isStanding }: { llm: ModelStatus; isStanding: boolean }) {
  const test = useMutation({ mutationFn: () => api('POST /marking/test-connection') });
  const result = test.error
    ? { ok: false, message: errorMessage(test.error, '연결을 시험하지 못했습니다.') }
    : test.data;
  const { today } = llm;
  return (
    <Section
      title="언어 모델"
      description={
        isStanding
          ? '하루 한도는 한국 시간 자정에 새로 시작하며, 한도를 넘은 답안은 기본 자동 채점 결과를 받습니다.'
          : '설정되어 있지만 지금은 채점에 쓰지 않습니다.'
      }
      actions={
        <Button variant="secondary" size="sm" icon={PlugZap} loading={test.isPending} onClick={() => test.mutate()}>
          연결 시험
        </Button>
      }
    >
      <DescriptionList
        columns={3}
        items={[
          { label: '모델', value: llm.model },
          { label: '제공자', value: llm.provider },
          { label: llm.hosted ? '답안을 보내는 곳' : '주소(이 서버)', value: llm.host },
          { label: '오늘 채점한 답안', value: `${formatNumber(today.answers)} / ${formatNumber(llm.daily_limit)}건` },
          { label: '학생 한 명의 하루 한도', value: `${formatNumber(llm.student_daily_limit)}건` },
          {
            label: '오늘 쓴 토큰',
            value: `입력 ${formatNumber(today.input_tokens)} · 출력 ${formatNumber(today.output_tokens)}`,
          },
        ]}
      />
      <div aria-live="polite">
        {result && (
          <Alert className="mt-5" tone={result.ok ? 'success' : 'danger'} title={result.ok ? '연결 성공' : '연결 실패'}>
            {result.message}
          </Alert>
        )}
      </div>
    </Section>
  );
}
