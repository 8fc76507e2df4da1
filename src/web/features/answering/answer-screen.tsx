import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { byRole } from '../../../contract/by-role.ts';
import type { Attempt } from '../../../contract/calls/attempts.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { useCurrentUser } from '../../shared/session.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { useDocumentTitle } from '../../ui/document-title.ts';
import { toast } from '../../ui/toast.tsx';
import { AnswerRoom } from './answer-room.tsx';
import { type Student, SUBMITTED_BY, useAnswering } from './use-answering.ts';

/** A whole window under a bar with the way back. */
export function ScreenFrame({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  const home = byRole(useCurrentUser(), { student: '/student/exams', owner: '/', teacher: '/', assistant: '/' });
  useDocumentTitle(title);
  return (
    <main className="flex h-dvh flex-col">
      <header className="flex items-center gap-x-2 border-b bg-surface px-1 py-2 sm:px-3">
        <ButtonLink to={home} variant="ghost" size="sm" icon={ArrowLeft}>
          <span className="max-sm:sr-only">돌아가기</span>
        </ButtonLink>
        <h1 className="min-w-0 flex-1 truncate font-bold sm:text-lg">{title}</h1>
        {aside}
      </header>
      {children}
    </main>
  );
}

/** The answering room on a page of its own. */
export function AnswerScreen({ attempt, forStudent }: { attempt: Attempt; forStudent?: Student }) {
  const navigate = useNavigate();
  const answering = useAnswering({
    attempt,
    forStudent,
    onSubmitted: (id, by) => {
      toast.success('답안 제출 완료', SUBMITTED_BY[by]);
      const hasResult = attempt.kind !== 'assigned' && attempt.settings.result_release === 'immediate';
      const next = by === 'deadline' || hasResult ? `/student/submissions/${id}/results` : '/student/submissions';
      navigate(forStudent ? '/' : next, { replace: true });
    },
  });

  const [arrivedSubmitted] = useState(attempt.has_submitted);
  useEffect(() => {
    if (arrivedSubmitted) toast.info('이미 제출 완료', MESSAGES.alreadySubmitted);
  }, [arrivedSubmitted]);

  return <AnswerRoom answering={answering} />;
}
