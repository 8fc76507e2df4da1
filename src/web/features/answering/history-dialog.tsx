import { History } from 'lucide-react';
import { useState } from 'react';
import type { DraftVersion } from '../../../contract/calls/attempts.ts';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { labelOfQuestion } from '../../../contract/question-heading.ts';
import { useApi } from '../../api/queries.ts';
import { lengthOf } from '../../shared/autosave/kept-text.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';

interface HistoryDialogProps {
  assessmentId: number;
  question: StudentQuestion;
  /** Left out once the attempt has ended, when earlier texts can only be read. */
  onRestore: ((text: string) => void) | undefined;
  onClose: () => void;
}

/** One answer's earlier texts, to read and to bring back. */
export function HistoryDialog({ assessmentId, question, onRestore, onClose }: HistoryDialogProps) {
  const versions = useApi(
    'GET /assessments/:id/drafts/:question_id/versions',
    { params: { id: assessmentId, question_id: question.id }, query: { limit: 100 } },
    { gcTime: 0 },
  );
  const [picked, setPicked] = useState<DraftVersion>();
  const shown = picked ?? versions.data?.items[0];

  return (
    <Dialog
      open
      size="lg"
      title={`${labelOfQuestion(question)} 이전 버전`}
      description={onRestore ? '되돌려도 지금 글은 이전 버전에 남습니다.' : '응시가 끝나 읽기만 할 수 있습니다.'}
      onClose={onClose}
      footer={
        shown &&
        onRestore && (
          <Button icon={History} onClick={() => onRestore(shown.content)}>
            이 버전으로 되돌리기
          </Button>
        )
      }
    >
      <QueryView query={versions} errorMessage="이전 버전을 불러오는데 실패했습니다." back={false}>
        {({ items }) =>
          shown ? (
            <div className="grid gap-3 sm:h-[50dvh] sm:grid-cols-[14rem_1fr] sm:grid-rows-1">
              <ol aria-label="버전" className="space-y-1.5 overflow-y-auto max-sm:max-h-40">
                {items.map((version) => (
                  <li key={version.id}>
                    <button
                      type="button"
                      aria-pressed={version.id === shown.id}
                      onClick={() => setPicked(version)}
                      className="w-full rounded-lg border px-3 py-2 text-left text-sm -outline-offset-2 hover:bg-paper aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:font-semibold"
                    >
                      <span className="flex justify-between gap-2">
                        {formatDateTime(version.saved_at)} <span>{lengthOf(version.content)}</span>
                      </span>
                      <span className="block truncate font-normal text-ink-muted text-xs">{version.content}</span>
                    </button>
                  </li>
                ))}
              </ol>
              <section
                aria-label="고른 버전의 글"
                // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must be scrollable by keyboard
                tabIndex={0}
                className="reading min-w-0 overflow-y-auto whitespace-pre-wrap rounded-lg border bg-paper px-4 py-3"
              >
                {shown.content}
              </section>
            </div>
          ) : (
            <EmptyState
              icon={History}
              title="아직 이전 버전이 없습니다."
              description="글을 쓰는 동안 틈틈이, 그리고 많이 지웠을 때 자동으로 남습니다."
            />
          )
        }
      </QueryView>
    </Dialog>
  );
}
