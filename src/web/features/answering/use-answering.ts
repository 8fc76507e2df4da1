import { useEffect, useRef, useState } from 'react';
import type { Attempt } from '../../../contract/calls/attempts.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { api } from '../../api/client.ts';
import { useCurrentUser, useSession } from '../../shared/session.ts';
import { toast } from '../../ui/toast.tsx';
import { saveDraft } from './attempt-calls.ts';
import { DeviceCopies } from './device-copies.ts';
import type { SaveDraft } from './question-draft.ts';
import { useDrafts } from './use-drafts.ts';
import { useSubmitAnswers } from './use-submit-answers.ts';

export type RoomView = 'info' | 'passages' | 'answers';

interface AnsweringOptions {
  attempt: Attempt;
  /** The student that a teacher is writing for. Such text stays on the device until it is submitted. */
  forStudentId?: number;
  onSubmitted: (submissionId: number) => void;
}

export type Answering = ReturnType<typeof useAnswering>;

const sayAlreadySubmitted = () => toast.info('이미 제출된 평가', MESSAGES.alreadySubmitted);

/** The state of one sitting, which `AnswerRoom` draws and its frame, a dialog or a page, may also read. */
export function useAnswering({ attempt, forStudentId, onSubmitted }: AnsweringOptions) {
  const { questions } = attempt;
  const user = useCurrentUser();
  const save = useSaveInSession(attempt.id);
  const drafts = useDrafts(() => ({
    questionIds: questions.map(({ id }) => id),
    drafts: forStudentId ? [] : attempt.drafts,
    device: new DeviceCopies(user.id, `assessment-${attempt.id}${forStudentId ? `-for-${forStudentId}` : ''}`),
    save: forStudentId || attempt.has_submitted ? null : save,
  }));
  const [index, setIndex] = useState(0);
  const [view, setView] = useState<RoomView>('answers');
  const submitted = attempt.has_submitted || drafts.submitted !== null;

  const { submit, submitting } = useSubmitAnswers({
    store: drafts.store,
    questions,
    send: (answers) =>
      api('POST /assessments/:id/submit', {
        params: { id: attempt.id },
        body: { student_id: forStudentId ?? user.id, answers },
      }),
    onSubmitted,
    onAlreadySubmitted: () => {
      drafts.store.close('elsewhere');
      sayAlreadySubmitted();
    },
    showQuestion: (question) => {
      setIndex(questions.indexOf(question));
      setView('answers');
    },
  });

  return {
    attempt,
    drafts,
    index,
    goTo: (next: number) => setIndex(Math.max(0, Math.min(questions.length - 1, next))),
    view,
    setView,
    submitted,
    submitting,
    submit: submitted ? sayAlreadySubmitted : submit,
  };
}

/** While the session has lapsed the cookie may be someone else's, and a save would land in their attempt. */
function useSaveInSession(assessmentId: number): SaveDraft {
  const { lapsed } = useSession();
  const isLapsed = useRef(lapsed);
  useEffect(() => {
    isLapsed.current = lapsed;
  }, [lapsed]);
  return async (questionId, draft) =>
    isLapsed.current ? { kind: 'offline' } : saveDraft(assessmentId, questionId, draft);
}
