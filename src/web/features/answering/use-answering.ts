import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Attempt, AttemptClock } from '../../../contract/calls/attempts.ts';
import { normalizeText } from '../../../korean/normalize.ts';
import { api } from '../../api/client.ts';
import { hasStatus } from '../../api/errors.ts';
import { type AutosaveView, isUnsent } from '../../shared/autosave/autosave.ts';
import { createAutosave } from '../../shared/autosave/open-work.ts';
import { useLateAnswers } from '../../shared/late-answers/use-late-answers.ts';
import { usePhotos } from '../../shared/photos/use-photos.ts';
import { useCurrentUser } from '../../shared/session.ts';
import { toast } from '../../ui/toast.tsx';
import { asStored, enteredAnswer, ownAnswer } from './answer-kinds.ts';
import { readAttempt } from './attempt-calls.ts';
import { useOwnerAway } from './owner-only.tsx';
import { useDeadline } from './use-deadline.ts';
import { useDrafts } from './use-drafts.ts';
import { sayAlreadySubmitted, useSubmitAnswers } from './use-submit-answers.ts';

export type RoomView = 'info' | 'passages' | 'answers';

export interface Student {
  id: number;
  name: string;
}

interface AnsweringOptions {
  attempt: Attempt;
  /** The student that a teacher is writing for. */
  forStudent?: Student | undefined;
  onSubmitted: (submissionId: number, by: 'writer' | 'deadline') => void;
}

export type Answering = ReturnType<typeof useAnswering>;

export const SUBMITTED_BY = {
  writer: '답안이 제출되었습니다.',
  deadline: '시험 시간이 끝나 답안이 제출되었습니다.',
};

export const submittedTextOf = (attempt: Attempt, questionId: number) =>
  attempt.submitted_answers.find(({ question_id }) => question_id === questionId)?.content;

/** Whether this page holds text that no draft on the server has, and that was not handed in. */
export const isLeftOver = ({ value, status }: AutosaveView<string>, submitted = '') =>
  (isUnsent(status) || status === 'late' || status === 'device') &&
  !['', submitted].includes(normalizeText(value).trim());

/** The state of one sitting, which `AnswerRoom` draws and its frame, a dialog or a page, may also read. */
export function useAnswering({ attempt: opened, forStudent, onSubmitted }: AnsweringOptions) {
  const [attempt, setAttempt] = useState(opened);
  const [submittedHere, setSubmittedHere] = useState(false);
  const { id: assessment, questions } = attempt;
  const user = useCurrentUser();
  const away = useOwnerAway();
  const savedDraft = (question: number) => attempt.drafts.find(({ question_id }) => question_id === question);
  const drafts = useDrafts(
    questions.map(({ id }) => id),
    (question) =>
      forStudent
        ? createAutosave(enteredAnswer, user.id, { student: forStudent.id, assessment, question }, asStored(undefined))
        : createAutosave(ownAnswer, user.id, { assessment, question }, asStored(savedDraft(question))),
  );
  const photos = usePhotos({ assessment_id: assessment, student_id: forStudent?.id ?? user.id });
  const [chosen, setChosen] = useState(0);
  const [view, setView] = useState<RoomView>('answers');
  const isTimekept = !forStudent && !submittedHere;
  const { clock, standing, over } = useDeadline({ attempt, store: drafts.store, active: isTimekept && !away });

  const sentHere = useRef(false);
  const finished = useRef(false);
  function finish(submissionId: number, by: 'writer' | 'deadline') {
    if (finished.current) return;
    finished.current = true;
    drafts.store.close();
    setSubmittedHere(true);
    onSubmitted(submissionId, by);
  }

  /** Takes in whatever has happened elsewhere. After a failure, the clock's next reading asks again. */
  async function catchUp() {
    const latest = await readAttempt(assessment, forStudent?.id).catch((error) => {
      // Deleting an assessment hands in its drafts, and then only the submission can be read.
      if (hasStatus(error, 404) && standing?.submission_id && !isUnsent(drafts.status)) {
        finish(standing.submission_id, 'deadline');
      }
    });
    if (!latest || finished.current) return;
    if (!forStudent) drafts.store.receive(latest.drafts);
    const { byQuestion } = drafts.store.getView();
    const isHandedIn = ([id, { value }]: [number, AutosaveView<string>]) =>
      normalizeText(value).trim() === (submittedTextOf(latest, id) ?? '');
    if (sentHere.current && latest.submission_id && !latest.auto_submitted && [...byQuestion].every(isHandedIn)) {
      return finish(latest.submission_id, 'writer');
    }
    const isWritten = (id: number) => Boolean(byQuestion.get(id)?.value.trim());
    const isGone = (id: number) => !latest.questions.some((question) => question.id === id);
    setAttempt((shown) =>
      latest.server_time < shown.server_time
        ? shown
        : {
            ...latest,
            questions: [...latest.questions, ...shown.questions.filter(({ id }) => isGone(id) && isWritten(id))],
          },
    );
  }

  const onReading = useEffectEvent((reading: AttemptClock) => {
    const isNewer = ({ question_id, version }: AttemptClock['draft_versions'][number]) => {
      const draft = drafts.byQuestion.get(question_id);
      const known = draft?.conflict ? savedDraft(question_id)?.version : draft?.version;
      // A save that is on its way finds out for itself.
      return draft !== undefined && draft.status !== 'saving' && version > (known ?? 0);
    };
    const hasMoved = reading.submission_id !== attempt.submission_id || reading.expired !== attempt.expired;
    const isEdited = reading.paper_stamp !== attempt.paper_stamp || reading.draft_versions.some(isNewer);
    if (hasMoved || (isEdited && !reading.has_submitted)) void catchUp();
    const shownPhotos = photos.query.data?.items.map(({ id }) => id).sort((a, b) => a - b);
    if (shownPhotos?.join() !== reading.photo_ids.join()) void photos.query.refetch();
  });
  useEffect(() => {
    if (standing && 'photo_ids' in standing) onReading(standing);
  }, [standing]);

  useEffect(() => {
    if (drafts.arrivals > 0) toast.info('다른 창이나 기기에서 쓴 글을 가져왔습니다.');
  }, [drafts.arrivals]);

  const [wasWriting, setWasWriting] = useState(!opened.has_submitted);
  if (!wasWriting && !attempt.has_submitted) setWasWriting(true);
  const endedByClock = attempt.auto_submitted && wasWriting;
  const leftOver = [...drafts.byQuestion].some(([id, draft]) => isLeftOver(draft, submittedTextOf(attempt, id)));
  // The room stays for text or a page that did not make it, so that the student is told.
  const isAllIn = endedByClock && isTimekept && !leftOver && !photos.changing && photos.lost.length === 0;
  const leave = useEffectEvent(() => attempt.submission_id && finish(attempt.submission_id, 'deadline'));
  useEffect(() => {
    if (isAllIn) leave();
  }, [isAllIn]);

  const late = useLateAnswers(assessment, { enabled: isTimekept && (attempt.has_submitted || attempt.expired) });

  const { submit, submitting } = useSubmitAnswers({
    store: drafts.store,
    questions,
    photos,
    entry: forStudent && {
      studentName: forStudent.name,
      assessmentTitle: attempt.title,
      studentDrafts: attempt.drafts,
    },
    send(answers, request) {
      sentHere.current = true;
      const body = { student_id: forStudent?.id ?? user.id, answers };
      return api('POST /assessments/:id/submit', { params: { id: assessment }, body }, request);
    },
    onSubmitted({ id, answers }) {
      // A submit that comes too late is answered with the automatic one, which may lack the last words.
      const isLacking = [...drafts.store.getView().byQuestion].some(([question, draft]) =>
        isLeftOver(draft, answers.find(({ question_id }) => question_id === question)?.content),
      );
      if (isLacking && !forStudent) void catchUp();
      else finish(id, 'writer');
    },
    onOutOfDate: catchUp,
    wentThrough: () => finished.current,
    showQuestion: (question) => {
      setChosen(questions.indexOf(question));
      setView('answers');
    },
  });

  const submitted = attempt.has_submitted || submittedHere;
  const within = (index: number) => Math.max(0, Math.min(questions.length - 1, index));
  return {
    attempt,
    forStudent,
    drafts,
    photos,
    index: within(chosen),
    goTo: (next: number) => setChosen(within(next)),
    view,
    setView,
    submitted,
    submittedHere,
    submitting,
    submit: submitted ? sayAlreadySubmitted : submit,
    leftOver,
    lateAnswers: (late.isEnabled && late.data?.items.filter((text) => text.accepted_by_name === null)) || [],
    clock: isTimekept && !submitted ? clock : null,
    standing,
    timeUp: isTimekept && (attempt.has_submitted ? endedByClock : over),
    away,
  };
}
