import { useMutation } from '@tanstack/react-query';
import { MailWarning } from 'lucide-react';
import { useState } from 'react';
import type { LateAnswer } from '../../../contract/calls/attempts.ts';
import { questionLabel } from '../../../contract/question-heading.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { lengthOf } from '../autosave/kept-text.tsx';
import { ParagraphDiff } from '../evaluation/changed-text.tsx';
import { useLateAnswers } from './use-late-answers.ts';

interface Participant {
  assessmentId: number;
  studentId: number;
  studentName: string;
}

/** For a teacher: one student's late texts, to read and to accept. With none waiting it shows nothing. */
export function LateAnswersButton({ count, ...participant }: Participant & { count: number }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {count > 0 && (
        <Button variant="secondary" size="sm" icon={MailWarning} onClick={() => setOpen(true)}>
          늦게 도착한 글 {count}
        </Button>
      )}
      {open && <LateAnswersDialog {...participant} onClose={() => setOpen(false)} />}
    </>
  );
}

function LateAnswersDialog({ assessmentId, studentId, studentName, onClose }: Participant & { onClose: () => void }) {
  const query = useLateAnswers(assessmentId, { studentId });
  return (
    <Dialog
      open
      size="lg"
      title={`${studentName} 학생의 늦게 도착한 글`}
      description="응시가 끝난 뒤 서버에 도착한 글입니다. 연결이 끊긴 동안 쓴 글일 수 있지만, 언제 썼는지는 알 수 없습니다."
      onClose={onClose}
    >
      <QueryView query={query} errorMessage="늦게 도착한 글을 불러오는데 실패했습니다." back={false}>
        {({ items }) => (
          <div className="space-y-6">
            {items.length === 0 && <p className="text-ink-muted">응시가 다시 열려 글이 학생에게 돌아갔습니다.</p>}
            {items.map((late) => (
              <LateText key={late.id} late={late} onRefused={query.refetch} />
            ))}
          </div>
        )}
      </QueryView>
    </Dialog>
  );
}

function LateText({ late, onRefused }: { late: LateAnswer; onRefused: () => void }) {
  const { id, content, submitted_content: submitted, received_at, accepted_by_name } = late;
  const label = questionLabel(late.question_number, late.question_title);
  const accepting = useMutation({
    mutationFn: () => api('POST /late-answers/:id/accept', { params: { id } }),
    onError: () => onRefused(),
  });
  const replaces = accepted_by_name === null && submitted;
  return (
    <section aria-label={label} className="space-y-2">
      <h3 className="font-bold">
        {label}{' '}
        <span className="ml-1 font-normal text-ink-muted text-sm">
          {formatDateTime(received_at)} 도착 · {lengthOf(content)}
        </span>
      </h3>
      <div className="whitespace-pre-wrap rounded-lg border bg-paper px-4 py-3">
        {replaces ? <ParagraphDiff before={replaces} after={content} /> : <p className="reading">{content}</p>}
      </div>
      {accepting.error && <Alert tone="danger">{errorMessage(accepting.error, '답안으로 받지 못했습니다.')}</Alert>}
      {accepted_by_name === null ? (
        <div className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2">
          <p className="flex-1 basis-64 text-ink-muted text-sm">
            {replaces
              ? '제출된 답안과 견주어 더해진 곳은 밑줄, 빠진 곳은 취소선입니다. 받으면 이 글로 다시 채점하고, 지금 답안은 학생의 이전 버전에 남습니다.'
              : '이 문제에는 제출된 글이 없습니다. 받으면 이 글을 채점합니다.'}
          </p>
          <Button size="sm" loading={accepting.isPending} onClick={() => accepting.mutate()}>
            답안으로 받기
          </Button>
        </div>
      ) : (
        <Badge tone="success">답안으로 받음 · {accepted_by_name}</Badge>
      )}
    </section>
  );
}
