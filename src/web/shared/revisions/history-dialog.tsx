import { type UseQueryResult, useMutation } from '@tanstack/react-query';
import { History as HistoryIcon } from 'lucide-react';
import { differences } from '../../../contract/merge.ts';
import type { BasedOn, History } from '../../../contract/revisions.ts';
import { errorMessage } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { DifferenceList, type Labels } from './difference-list.tsx';

interface HistoryDialogProps<Value, Saved> {
  title?: string;
  /** The record's `GET …/revisions`. */
  query: UseQueryResult<History<Value>>;
  /** Writes the earlier value through the record's own call. */
  restore: (value: Value, basedOn: BasedOn) => Promise<Saved>;
  onRestored: (saved: Saved) => void;
  onClose: () => void;
  labels?: Labels;
}

/** A record's earlier values, each beside the present one, with a button to bring it back. Mount it to open it. */
export function HistoryDialog<Value, Saved>({
  title = '기록',
  query,
  restore,
  onRestored,
  onClose,
  labels,
}: HistoryDialogProps<Value, Saved>) {
  const restoring = useMutation({
    mutationFn: ({ value, version }: { value: Value; version: number }) => restore(value, { version }),
    onSuccess: (saved) => onRestored(saved),
    onError: () => query.refetch(),
  });
  return (
    <Dialog
      open
      size="lg"
      title={title}
      description="고치기 전의 내용입니다. 되돌려도 지금 내용은 기록에 남습니다."
      onClose={onClose}
    >
      {restoring.error && (
        <Alert tone="danger" className="mb-3">
          {errorMessage(restoring.error, '되돌리지 못했습니다.')}
        </Alert>
      )}
      <QueryView query={query} errorMessage="기록을 불러오지 못했습니다." back={false}>
        {({ current, version, revisions }) => {
          const earlier = revisions
            .map((revision) => ({ ...revision, changes: differences(revision.value, current) }))
            .filter(({ changes }) => changes.length > 0);
          if (earlier.length === 0) return <EmptyState icon={HistoryIcon} title="되돌릴 이전 내용이 없습니다" />;
          return earlier.map(({ value, changes, ...revision }, index) => (
            <details key={revision.version} open={index === 0} className="border-b py-3 last:border-b-0">
              <summary className="cursor-pointer font-medium text-sm">
                {formatDateTime(revision.replaced_at)}에 {revision.replaced_by && `${revision.replaced_by} 님이 `}
                고치기 전 <span className="font-normal text-ink-muted">· 지금과 {changes.length}곳 다름</span>
              </summary>
              <div className="mt-3 space-y-3">
                <DifferenceList differences={changes} labels={labels} sides={{ mine: '그때', theirs: '지금' }} />
                <Button
                  variant="secondary"
                  size="sm"
                  loading={restoring.isPending}
                  onClick={() => restoring.mutate({ value, version })}
                >
                  이 내용으로 되돌리기
                </Button>
              </div>
            </details>
          ));
        }}
      </QueryView>
    </Dialog>
  );
}
