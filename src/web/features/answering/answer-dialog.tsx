import { CircleCheck } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Attempt } from '../../../contract/calls/attempts.ts';
import { isUnsent } from '../../shared/autosave/autosave.ts';
import { useConfirm } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { toast } from '../../ui/toast.tsx';
import { AnswerRoom } from './answer-room.tsx';
import { SUBMITTED_BY, useAnswering } from './use-answering.ts';
import { isAnswered } from './use-submit-answers.ts';

const REDIRECT_MS = 2000;

/** The answering room as a full-screen dialog, which leads on to the results. */
export function AnswerDialog({ attempt, onClose }: { attempt: Attempt; onClose: () => void }) {
  const navigate = useNavigate();
  const confirm = useConfirm();
  const [submissionId, setSubmissionId] = useState<number | null>(null);
  const answering = useAnswering({
    attempt,
    onSubmitted: (id, by) => {
      toast.success('제출 완료', SUBMITTED_BY[by]);
      setSubmissionId(id);
    },
  });

  useEffect(() => {
    if (submissionId === null) return;
    const timer = setTimeout(() => navigate(`/student/submissions/${submissionId}/results`), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [submissionId, navigate]);

  async function close() {
    const { drafts, submitted } = answering;
    const unsaved = !submitted && isUnsent(drafts.status);
    const begun = !submitted && attempt.questions.some((question) => isAnswered(drafts, question));
    void drafts.store.flush();
    const ticking = Boolean(answering.clock?.getSecondsLeft());
    const whereTextIs = unsaved
      ? '아직 서버에 저장되지 않은 글이 있습니다. 저장이 끝나기 전에는 다른 기기에서 이어 쓸 수 없습니다.'
      : '작성한 글은 저장되어 있습니다. 계속하기를 누르면 이어서 쓸 수 있습니다.';
    const question = {
      title: '답안을 제출하지 않고 나가시겠습니까?',
      description: ticking ? `${whereTextIs}\n나가 있는 동안에도 시간은 흐릅니다.` : whereTextIs,
      confirmLabel: '나가기',
      cancelLabel: '계속 작성',
      destructive: unsaved,
    };
    if (!(unsaved || begun || ticking) || (await confirm(question))) onClose();
  }

  const finished = submissionId !== null;
  return (
    <Dialog open size="full" flush title={attempt.title} onClose={finished || answering.submitting ? undefined : close}>
      <div className="relative flex min-h-0 flex-1 flex-col">
        <div inert={finished} className="flex min-h-0 flex-1 flex-col">
          <AnswerRoom answering={answering} />
        </div>
        {finished && (
          <div className="absolute inset-0 flex animate-fade-in flex-col items-center justify-center gap-3 bg-surface/95 p-6 text-center">
            <CircleCheck aria-hidden className="size-14 text-success-fill" />
            <h3 className="font-bold text-xl">답안 제출 완료</h3>
            <Spinner label="잠시 후 결과 화면으로 이동합니다." />
          </div>
        )}
      </div>
    </Dialog>
  );
}
