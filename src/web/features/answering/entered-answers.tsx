import { Send } from 'lucide-react';
import { type RefObject, useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router';
import type { Attempt } from '../../../contract/calls/attempts.ts';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { questionHeading } from '../../../contract/question-heading.ts';
import { api } from '../../api/client.ts';
import { KeptText } from '../../shared/autosave/kept-text.tsx';
import { createAutosave } from '../../shared/autosave/open-work.ts';
import { SaveMark } from '../../shared/autosave/save-mark.tsx';
import { Instruction, PassageList, passageLabel } from '../../shared/paper/question-sheet.tsx';
import { LazyDraftPhotos } from '../../shared/photos/lazy-draft-photos.tsx';
import { usePhotos } from '../../shared/photos/use-photos.ts';
import { useCurrentUser } from '../../shared/session.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { toast } from '../../ui/toast.tsx';
import { AnswerEditor } from './answer-editor.tsx';
import { answerBoxOf } from './answer-inputs.tsx';
import { asStored, enteredAnswer } from './answer-kinds.ts';
import { type Student, submittedTextOf } from './use-answering.ts';
import { type DraftStore, useDrafts } from './use-drafts.ts';
import { SEPARATE } from './use-entry-target.ts';
import { isAnswered, useSubmitAnswers } from './use-submit-answers.ts';

export interface TypedSheet {
  studentId: number | undefined;
  store: DraftStore;
}

interface EnteredAnswersProps {
  paperId: number;
  questions: readonly StudentQuestion[];
  student: Student | undefined;
  /** Left out where the answers belong to no assessment. */
  attempt: Attempt | undefined;
  /** What was on screen before this student or assessment was chosen. */
  lastSheet: RefObject<TypedSheet | null>;
  onOutOfDate: () => Promise<unknown>;
  onNoStudent: () => void;
}

const EMPTY = asStored(undefined);

/** The boxes for one student and one assessment, to which the text typed in them belongs. */
export function EnteredAnswers({ paperId, questions, student, attempt, lastSheet, ...on }: EnteredAnswersProps) {
  const navigate = useNavigate();
  const teacher = useCurrentUser();
  const owner = { student: student?.id ?? 0, assessment: attempt?.id ?? SEPARATE };
  const drafts = useDrafts(
    questions.map(({ id }) => id),
    (question) => createAutosave(enteredAnswer, teacher.id, { ...owner, question }, EMPTY),
  );
  const photos = usePhotos(student ? { student_id: student.id, assessment_id: attempt?.id } : null);
  const submittedText = ({ id }: StudentQuestion) => attempt && submittedTextOf(attempt, id);
  const open = questions.filter((question) => submittedText(question) === undefined);

  // Text typed before a student was chosen, or for this student under the wrong assessment, follows the choice.
  const takeOverText = useEffectEvent(() => {
    const last = lastSheet.current;
    lastSheet.current = { studentId: student?.id, store: drafts.store };
    if (!last || !student || last.store === drafts.store || (last.studentId ?? student.id) !== student.id) return;
    for (const { id } of open) {
      const [from, to] = [last.store.of(id), drafts.store.of(id)];
      if (!from?.getView().value || !to || to.getView().value) continue;
      to.replace(from.getView().value);
      from.reset(EMPTY);
    }
  });
  useEffect(() => takeOverText(), []);

  const { submit, submitting } = useSubmitAnswers({
    store: drafts.store,
    questions: open,
    photos,
    entry: student && {
      studentName: student.name,
      assessmentTitle: attempt?.title ?? null,
      studentDrafts: attempt?.drafts ?? [],
    },
    noAnswerMessage: '최소 1개 이상의 문제에 답안을 작성해주세요.',
    showQuestion: (question) => answerBoxOf(question)?.focus(),
    send: (answers, request) => {
      const where = attempt ? { assessmentId: attempt.id } : { separate: true };
      return api(
        'POST /submissions',
        { body: { studentId: student?.id, examPaperId: paperId, ...where, answers } },
        request,
      );
    },
    onOutOfDate: on.onOutOfDate,
    onSubmitted: ({ id }) => {
      for (const question of open) drafts.store.of(question.id)?.reset(EMPTY);
      toast.success('답안 제출 완료', `${student?.name} 학생의 답안을 제출했습니다.`);
      navigate(`/submission/${id}`, { replace: true });
    },
  });

  function answerOf(question: StudentQuestion) {
    const handedIn = submittedText(question);
    const typed = drafts.byQuestion.get(question.id)?.value ?? '';
    if (handedIn !== undefined) {
      return (
        <Alert title="이미 제출된 문항입니다.">
          <div className="mt-2 space-y-2 empty:hidden">
            {handedIn && <KeptText label="제출된 답안" text={handedIn} />}
            {!handedIn.includes(typed.trim()) && <KeptText open label="입력했지만 제출되지 않은 글" text={typed} />}
          </div>
        </Alert>
      );
    }
    const studentDraft = attempt?.drafts.find(({ question_id }) => question_id === question.id)?.content;
    return (
      <>
        <AnswerEditor question={question} drafts={drafts} studentDraft={studentDraft} readOnly={submitting} />
        {student ? (
          <LazyDraftPhotos
            photos={photos}
            question={question}
            hasText={isAnswered(drafts, question)}
            readOnly={submitting}
            onTranscript={(transcript) => drafts.store.of(question.id)?.replace(transcript)}
          />
        ) : (
          <p className="text-ink-muted text-sm">학생을 고르면 원고지 사진을 붙일 수 있습니다.</p>
        )}
      </>
    );
  }

  return (
    <>
      {questions.map((question) => (
        <Section key={question.id} title={questionHeading(question.question_number, question.title)}>
          <div className="space-y-4">
            <Instruction question={question} />
            {question.content.passages.length > 0 && (
              <details className="rounded-lg border">
                <summary className="rounded-lg px-4 py-2.5 font-medium text-sm">
                  제시문 보기 {question.content.passages.map(({ key }) => passageLabel(key)).join(' ')}
                </summary>
                <div className="space-y-6 px-4 pt-2 pb-4">
                  <PassageList passages={question.content.passages} />
                </div>
              </details>
            )}
            {answerOf(question)}
          </div>
        </Section>
      ))}
      <div className="card sticky bottom-3 flex items-center gap-3 px-4 py-3 shadow-raised sm:px-6">
        <p className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 text-sm">
          <span>
            {student && (
              <strong className="font-semibold">
                {[student.name, attempt?.title, ''].filter((part) => part !== undefined).join(' · ')}
              </strong>
            )}
            {open.length}문항 중 {open.filter((question) => isAnswered(drafts, question, photos)).length}개 작성
          </span>
          <SaveMark status={drafts.status} />
        </p>
        <Button
          icon={Send}
          loading={submitting}
          disabled={open.length === 0}
          onClick={student ? submit : on.onNoStudent}
        >
          답안 제출
        </Button>
      </div>
    </>
  );
}
