import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Attempt } from '../../../contract/calls/attempts.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { normalizeText } from '../../../korean/normalize.ts';
import { api } from '../../api/client.ts';
import { usePhotos } from '../../shared/photos/use-photos.ts';
import { useCurrentUser, useSession } from '../../shared/session.ts';
import { toast } from '../../ui/toast.tsx';
import { readAttempt, saveDraft } from './attempt-calls.ts';
import { DeviceCopies } from './device-copies.ts';
import { useOwnerAway } from './owner-only.tsx';
import type { SaveDraft } from './question-draft.ts';
import { useDeadline } from './use-deadline.ts';
import { useDrafts } from './use-drafts.ts';
import { useSubmitAnswers } from './use-submit-answers.ts';

export type RoomView = 'info' | 'passages' | 'answers';

interface AnsweringOptions {
  attempt: Attempt;
  /** The student that a teacher is writing for. Such text stays on the device until it is submitted. */
  forStudentId?: number;
  onSubmitted: (submissionId: number, by: 'writer' | 'deadline') => void;
}

export type Answering = ReturnType<typeof useAnswering>;

export const SUBMITTED_BY = {
  writer: '답안이 제출되었습니다.',
  deadline: '시험 시간이 끝나 답안이 제출되었습니다.',
};

const sayAlreadySubmitted = () => toast.info('이미 제출된 평가', MESSAGES.alreadySubmitted);

/** The state of one sitting, which `AnswerRoom` draws and its frame, a dialog or a page, may also read. */
export function useAnswering({ attempt: opened, forStudentId, onSubmitted }: AnsweringOptions) {
  const [attempt, setAttempt] = useState(opened);
  const { questions } = attempt;
  const user = useCurrentUser();
  const save = useSaveInSession(attempt.id);
  const drafts = useDrafts(() => ({
    questionIds: questions.map(({ id }) => id),
    drafts: forStudentId ? [] : attempt.drafts,
    device: new DeviceCopies(user.id, `assessment-${attempt.id}${forStudentId ? `-for-${forStudentId}` : ''}`),
    save: forStudentId || attempt.has_submitted ? null : save,
  }));
  const photos = usePhotos({ assessment_id: attempt.id, student_id: forStudentId ?? user.id });
  const [index, setIndex] = useState(0);
  const [view, setView] = useState<RoomView>('answers');
  const submitted = attempt.has_submitted || drafts.submitted !== null;
  const away = useOwnerAway();

  const isTimekept = !forStudentId && !attempt.has_submitted && drafts.submitted !== 'here';
  const { clock, standing, over } = useDeadline({ attempt, store: drafts.store, active: isTimekept && !away });
  const [leftUnsent, setLeftUnsent] = useState(false);
  const timeUp = (isTimekept && over) || leftUnsent;

  const onSubmittedByServer = useEffectEvent((ended: Attempt) => {
    if (!ended.submission_id || !isTimekept) return;
    const unsent = [...drafts.store.getSnapshot().byQuestion].some(([id, { text, status }]) => {
      const handedIn = ended.submitted_answers.find(({ question_id }) => question_id === id)?.content ?? '';
      return status !== 'saved' && status !== 'untouched' && normalizeText(text).trim() !== handedIn.trim();
    });
    drafts.store.close(unsent ? 'elsewhere' : 'here');
    setAttempt(ended);
    setLeftUnsent(unsent);
    if (!unsent) onSubmitted(ended.submission_id, ended.auto_submitted ? 'deadline' : 'writer');
  });
  // Every new reading tries again, should the network fail here.
  useEffect(() => {
    if (isTimekept && over && standing?.has_submitted) readAttempt(opened.id).then(onSubmittedByServer, () => {});
  }, [isTimekept, over, standing, opened.id]);

  const { submit, submitting } = useSubmitAnswers({
    store: drafts.store,
    questions,
    photos,
    send: (answers) =>
      api('POST /assessments/:id/submit', {
        params: { id: attempt.id },
        body: { student_id: forStudentId ?? user.id, answers },
      }),
    onSubmitted: (id) => onSubmitted(id, 'writer'),
    onAlreadySubmitted: (expired) => {
      if (expired || over) return void clock.sync();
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
    photos,
    index,
    goTo: (next: number) => setIndex(Math.max(0, Math.min(questions.length - 1, next))),
    view,
    setView,
    submitted,
    submitting,
    submit: submitted ? sayAlreadySubmitted : submit,
    clock: isTimekept && !submitted ? clock : null,
    standing,
    timeUp,
    away,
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
