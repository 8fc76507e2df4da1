import { useId, useRef, useState } from 'react';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { useApi } from '../../api/queries.ts';
import { Card } from '../../ui/card.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { AssessmentChoice } from './assessment-choice.tsx';
import { EnteredAnswers, type TypedSheet } from './entered-answers.tsx';
import { StudentPicker } from './student-picker.tsx';
import type { EntryChoice } from './use-entry-target.ts';

interface EnterAnswersFormProps {
  paperId: number;
  questions: readonly StudentQuestion[];
  target: EntryChoice;
}

/** A teacher types in one student's answers. */
export function EnterAnswersForm({ paperId, questions, target }: EnterAnswersFormProps) {
  const { student, assessment, pending } = target;
  const pickerId = useId();
  const [studentMissing, setStudentMissing] = useState(false);
  const lastSheet = useRef<TypedSheet>(null);
  const attempt = useApi(
    'GET /assessments/:id/take',
    { params: { id: assessment?.id ?? 0 }, query: { student_id: student?.id } },
    { enabled: Boolean(student && assessment), gcTime: 0 },
  );
  const awaited = pending ?? (assessment && !attempt.data ? attempt : undefined);

  function askForStudent() {
    setStudentMissing(true);
    document.getElementById(pickerId)?.querySelector('input')?.focus();
  }

  return (
    <>
      <Card className="space-y-3">
        <StudentPicker
          id={pickerId}
          student={student}
          error={studentMissing && !student ? MESSAGES.studentRequired : undefined}
          onChange={target.chooseStudent}
        />
        {!pending && <AssessmentChoice target={target} />}
      </Card>
      {awaited ? (
        <QueryView<unknown> query={awaited} errorMessage="학생의 평가를 불러오는데 실패했습니다." back={false}>
          {() => null}
        </QueryView>
      ) : (
        <EnteredAnswers
          key={`${student?.id} ${assessment?.id}`}
          {...{ paperId, questions, student, lastSheet }}
          attempt={assessment && attempt.data}
          onOutOfDate={async () => assessment && attempt.refetch()}
          onNoStudent={askForStudent}
        />
      )}
    </>
  );
}
