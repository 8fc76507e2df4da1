import { Send } from 'lucide-react';
import { useId, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { PaperInfo } from '../../../contract/calls/papers.ts';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { SaveMark } from '../../shared/autosave/save-mark.tsx';
import { Instruction, PassageList, passageLabel } from '../../shared/paper/question-sheet.tsx';
import { LazyDraftPhotos } from '../../shared/photos/lazy-draft-photos.tsx';
import { usePhotos } from '../../shared/photos/use-photos.ts';
import { useCurrentUser } from '../../shared/session.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Section } from '../../ui/card.tsx';
import { toast } from '../../ui/toast.tsx';
import { AnswerEditor, answerBoxOf } from './answer-editor.tsx';
import { DeviceCopies } from './device-copies.ts';
import { StudentPicker } from './student-picker.tsx';
import { useDrafts } from './use-drafts.ts';
import { isAnswered, useSubmitAnswers } from './use-submit-answers.ts';

/** A teacher types in one student's answers. The text is kept on the device and the student in the address, so both survive a reload. */
export function EnterAnswersForm({ paper, questions }: { paper: PaperInfo; questions: readonly StudentQuestion[] }) {
  const navigate = useNavigate();
  const teacher = useCurrentUser();
  const pickerId = useId();
  const [search, setSearch] = useSearchParams();
  const [studentMissing, setStudentMissing] = useState(false);
  const studentId = Number(search.get('student'));
  const student = useApi('GET /users/:id', { params: { id: studentId } }, { enabled: studentId > 0 }).data;

  const drafts = useDrafts(() => ({
    questionIds: questions.map(({ id }) => id),
    drafts: [],
    device: new DeviceCopies(teacher.id, `paper-${paper.id}`),
    save: null,
  }));

  const photos = usePhotos(student ? { student_id: student.id } : null);

  const { submit, submitting } = useSubmitAnswers({
    store: drafts.store,
    questions,
    photos,
    noAnswerMessage: '최소 1개 이상의 문제에 답안을 작성해주세요.',
    showQuestion: (question) => answerBoxOf(question)?.focus(),
    send: (answers) => api('POST /submissions', { body: { studentId, examPaperId: paper.id, answers } }),
    onSubmitted: (id) => {
      toast.success('답안 제출 완료', `${student?.name} 학생의 답안을 제출했습니다.`);
      navigate(`/submission/${id}`, { replace: true });
    },
  });

  function chooseStudent(id: number | null) {
    setStudentMissing(false);
    setSearch(id ? { student: String(id) } : {}, { replace: true, preventScrollReset: true });
  }

  function submitForStudent() {
    if (student) return void submit();
    setStudentMissing(true);
    document.getElementById(pickerId)?.querySelector('input')?.focus();
  }

  return (
    <>
      <Card>
        <StudentPicker
          id={pickerId}
          student={student}
          error={studentMissing ? MESSAGES.studentRequired : undefined}
          onChange={chooseStudent}
        />
      </Card>
      {questions.map((question) => (
        <Section key={question.id} title={`문제 ${question.question_number}. ${question.title}`}>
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
            <AnswerEditor question={question} drafts={drafts} readOnly={submitting} />
            {student ? (
              <LazyDraftPhotos
                key={student.id}
                photos={photos}
                question={question}
                hasText={isAnswered(drafts, question)}
                readOnly={submitting}
                onTranscript={(transcript) => drafts.store.restore(question.id, transcript)}
              />
            ) : (
              <p className="text-ink-muted text-sm">학생을 고르면 원고지 사진을 붙일 수 있습니다.</p>
            )}
          </div>
        </Section>
      ))}
      <div className="card sticky bottom-3 flex items-center gap-3 px-4 py-3 shadow-raised sm:px-6">
        <p className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 text-sm">
          <span>
            {student && <strong className="font-semibold">{student.name} · </strong>}
            {questions.length}문항 중 {questions.filter((question) => isAnswered(drafts, question, photos)).length}개
            작성
          </span>
          <SaveMark status={drafts.status} />
        </p>
        <Button icon={Send} loading={submitting} onClick={submitForStudent}>
          답안 제출
        </Button>
      </div>
    </>
  );
}
