import { clsx } from 'clsx';
import { useEffect, useRef } from 'react';
import { MESSAGES } from '../../../contract/messages.ts';
import { SaveMark } from '../../shared/autosave/save-mark.tsx';
import { type QuestionNotes, useAttemptNotes } from '../../shared/notes/use-attempt-notes.ts';
import { Alert } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { answerBoxOf } from './answer-inputs.tsx';
import { AttemptInfo } from './attempt-info.tsx';
import { Countdown } from './countdown.tsx';
import { NoQuestions } from './no-questions.tsx';
import { OwnerOnly } from './owner-only.tsx';
import { PaperChanges } from './paper-changes.tsx';
import { QuestionNav } from './question-nav.tsx';
import { AnswerPane, PassagePane } from './question-pane.tsx';
import { TimeUpNotice } from './time-up-notice.tsx';
import type { Answering, RoomView } from './use-answering.ts';
import { useShortcuts } from './use-shortcuts.ts';
import { isAnswered } from './use-submit-answers.ts';

/** Where a paper is answered, in the dialog and on the page alike. It fills a flex column of fixed height. */
export function AnswerRoom({ answering }: { answering: Answering }) {
  return (
    <OwnerOnly away={answering.away}>
      {answering.forStudent ? <Room answering={answering} /> : <RoomWithNotes answering={answering} />}
    </OwnerOnly>
  );
}

function RoomWithNotes({ answering }: { answering: Answering }) {
  const { id, questions } = answering.attempt;
  const notes = useAttemptNotes(
    id,
    questions.map((question) => question.id),
  );
  return <Room answering={answering} notes={notes} />;
}

function Room({ answering, notes }: { answering: Answering; notes?: ReadonlyMap<number, QuestionNotes> }) {
  const { attempt, drafts, index, goTo, view, setView, submitted, submit, clock, timeUp, away } = answering;
  const { questions } = attempt;
  const current = questions[index];
  const room = useRef<HTMLDivElement>(null);
  const rewriteId = notes && attempt.kind === 'rewrite' ? attempt.id : null;
  const isLast = index === questions.length - 1;

  const caretFollows = useRef(false);
  function goByKeyboard(next: number) {
    caretFollows.current = true;
    goTo(next);
  }
  useEffect(() => {
    if (caretFollows.current && current) answerBoxOf(current)?.focus();
    caretFollows.current = false;
  }, [current]);

  useShortcuts(room, {
    previous: index > 0 ? () => goByKeyboard(index - 1) : undefined,
    next: isLast ? undefined : () => goByKeyboard(index + 1),
    submit: isLast && !timeUp && !away ? submit : undefined,
  });

  if (!current) return <NoQuestions className="m-4" />;
  return (
    <Tabs
      ref={room}
      value={view}
      onValueChange={(value) => setView(value as RoomView)}
      className="flex min-h-0 flex-1 flex-col"
    >
      <div className="flex items-center justify-between gap-2 bg-surface pr-3 pl-1 shadow-[inset_0_-1px_var(--color-line-strong)] sm:pr-6 sm:pl-2">
        <TabList label="보기 전환" className="max-sm:*:px-2">
          <Tab value="info">시험 정보</Tab>
          <Tab value="passages">{rewriteId === null ? '제시문' : '첨삭·제시문'}</Tab>
          {/* A tap goes back to the caret. The arrow keys, which send no click, stay on the tabs. */}
          <Tab value="answers" onClick={() => isAnswered(drafts, current) && answerBoxOf(current)?.focus()}>
            답안 작성
          </Tab>
        </TabList>
        <div className="flex items-center gap-2 sm:gap-4">
          {!submitted && <SaveMark status={drafts.status} compact={attempt.deadline_at !== null} />}
          {clock && <Countdown clock={clock} />}
        </div>
      </div>
      {timeUp && <TimeUpNotice answering={answering} />}
      {!timeUp && submitted && !answering.submittedHere && <SubmittedNotice answering={answering} />}
      {!submitted && !timeUp && <PaperChanges attempt={attempt} />}
      <TabPanel value={view} tabIndex={-1} className="relative mt-0! min-h-0 flex-1 outline-none">
        {view === 'info' && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it must be scrollable by keyboard
          <div tabIndex={0} className="absolute inset-0 overflow-y-auto -outline-offset-2">
            <AttemptInfo attempt={attempt} />
          </div>
        )}
        {questions.map((question) => (
          <div key={question.id} className={clsx((question !== current || view === 'info') && 'invisible')}>
            <PassagePane
              question={question}
              notes={notes?.get(question.id)}
              attempt={attempt}
              rewriteId={rewriteId}
              beside={view !== 'passages'}
              readOnly={submitted || timeUp}
            />
            <AnswerPane question={question} notes={notes?.get(question.id)} answering={answering} />
          </div>
        ))}
      </TabPanel>
      <QuestionNav answering={answering} />
    </Tabs>
  );
}

function SubmittedNotice({ answering: { attempt, forStudent, leftOver } }: { answering: Answering }) {
  const submissionId = attempt.submission_id;
  return (
    <Alert
      title="이미 제출됨"
      className="rounded-none border-x-0 border-t-0 sm:px-6"
      action={
        !forStudent &&
        submissionId && (
          <ButtonLink size="sm" to={`/student/submissions/${submissionId}/results`}>
            내 결과 보기
          </ButtonLink>
        )
      }
    >
      {MESSAGES.alreadySubmitted}
      {leftOver && ' 제출한 뒤에 이 화면에서 고친 내용은 반영되지 않았습니다.'}
    </Alert>
  );
}
