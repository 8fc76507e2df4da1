import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { RESTORE_STEPS, RESTORE_WORD, type RestoreProgress } from '../../../contract/restoring.ts';
import { api } from '../../api/client.ts';
import { ApiError, errorMessage, hasStatus } from '../../api/errors.ts';
import { LEAVES_PAGE, useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Form, FormActions } from '../../ui/form.tsx';
import { formatDateTime, formatNumber } from '../../ui/format.ts';
import { Input } from '../../ui/input.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { WorkProgress } from './work-progress.tsx';

const POLL_MS = 700;
/** A call that arrives just as the server stops or starts may never be answered. */
const POLL_TIMEOUT_MS = 5000;

export function RestoreDialog({ name, onClose }: { name: string; onClose: () => void }) {
  const [typed, setTyped] = useState('');
  const restoring = useMutation({
    mutationFn: () => api('POST /backups/:name/restore', { params: { name }, body: { confirmation: RESTORE_WORD } }),
    meta: LEAVES_PAGE,
  });
  const backup = useApi('GET /backups/:name', { params: { name } }, { enabled: !restoring.data, gcTime: 0 });
  const isConfirmed = typed.normalize().trim() === RESTORE_WORD;
  if (restoring.data) return <RestoreOutcome restore={restoring.data.restore} onClose={onClose} />;

  return (
    <Dialog open title="백업으로 되돌릴까요?" onClose={onClose}>
      <QueryView query={backup} errorMessage="이 백업을 열 수 없습니다." back={false}>
        {({ created_at, submissions_since, reviews_since }) => (
          <Form
            className="grid gap-4"
            onSubmit={(event) => {
              event.preventDefault();
              if (isConfirmed) restoring.mutate();
            }}
          >
            <Alert tone="warning" title={`모든 데이터가 ${formatDateTime(created_at)}의 것으로 바뀝니다`}>
              그 뒤에 들어온 제출 {formatNumber(submissions_since)}건과 첨삭 {formatNumber(reviews_since)}건을 비롯해,
              이 백업에 없는 학생과 시험지가 모두 사라집니다.
            </Alert>
            <ul className="list-disc space-y-1 pl-5 text-ink-soft text-sm">
              <li>지금의 데이터를 먼저 백업해 두므로, 잘못 골랐다면 다시 되돌릴 수 있습니다.</li>
              <li>아이디와 비밀번호도 그때의 것으로 돌아갑니다.</li>
              <li>복원하는 동안에는 아무도 쓸 수 없으니 시험 중에는 하지 마세요.</li>
            </ul>
            <Field label={`계속하려면 ‘${RESTORE_WORD}’이라고 입력하세요`}>
              <Input value={typed} autoComplete="off" onChange={(event) => setTyped(event.target.value)} />
            </Field>
            {restoring.isError && (
              <Alert tone="danger" title={errorMessage(restoring.error, '복원을 시작하지 못했습니다.')} />
            )}
            <FormActions>
              <Button variant="secondary" onClick={onClose}>
                취소
              </Button>
              <Button type="submit" variant="danger" disabled={!isConfirmed} loading={restoring.isPending}>
                복원 시작
              </Button>
            </FormActions>
          </Form>
        )}
      </QueryView>
    </Dialog>
  );
}

/** The server is away for part of a restore, so a call that fails means only that it is not over. */
function RestoreOutcome({ restore, onClose }: { restore: string; onClose: () => void }) {
  const [progress, setProgress] = useState<RestoreProgress>();
  const { data, error } = useQuery({
    queryKey: ['restore', restore],
    queryFn: () =>
      api('GET /restores/:restore', { params: { restore } }, { signal: AbortSignal.timeout(POLL_TIMEOUT_MS) }),
    retry: false,
    refetchInterval: ({ state }) => (state.data?.state ?? 'running') === 'running' && POLL_MS,
  });
  const latest = error instanceof ApiError ? (error.body.progress as RestoreProgress | undefined) : undefined;
  if (latest && latest !== progress) setProgress(latest);
  // Nothing that this page remembers is true any more.
  const startAfresh = (
    <Button data-autofocus onClick={() => location.assign('/admin/login')}>
      처음 화면으로
    </Button>
  );

  if (data?.state === 'done') {
    const description = '로그인 화면이 나오면 백업할 때의 아이디와 비밀번호를 입력하세요.';
    return <Dialog key="done" open size="sm" title="복원했습니다" description={description} footer={startAfresh} />;
  }
  if (data?.state === 'failed') {
    return (
      <Dialog open size="sm" title="복원하지 못했습니다" description="데이터는 그대로입니다." onClose={onClose}>
        <Alert tone="danger" title={data.failure} />
      </Dialog>
    );
  }
  if (hasStatus(error, 404)) {
    const description = '복원은 모두 되거나 전혀 되지 않습니다. 데이터를 살펴보고, 되지 않았다면 다시 복원하세요.';
    return (
      <Dialog
        key="lost"
        open
        size="sm"
        title="서버가 도중에 꺼졌습니다"
        description={description}
        footer={startAfresh}
      />
    );
  }
  return (
    <Dialog open size="sm" title="복원하는 중입니다" description="끝날 때까지 논술 첨삭실과 컴퓨터를 끄지 마세요.">
      {progress ? (
        <WorkProgress label={RESTORE_STEPS[progress.step]} share={progress.share} />
      ) : (
        <Spinner label="준비 중" />
      )}
    </Dialog>
  );
}
