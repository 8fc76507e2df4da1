import { UserRound } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { MESSAGES } from '../../../contract/messages.ts';
import { useApi } from '../../api/queries.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Select } from '../../ui/input.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { AnswerScreen, ScreenFrame } from './answer-screen.tsx';
import { READ_ONCE } from './own-attempt.tsx';

/** A teacher in the answering room, writing for one of the assessment's participants. */
export function AttemptForStudent({ assessmentId }: { assessmentId: string }) {
  const [search, setSearch] = useSearchParams();
  const studentId = Number(search.get('student')) || undefined;
  const params = { id: assessmentId };
  const assessment = useApi('GET /assessments/:id', { params });
  const attempt = useApi(
    'GET /assessments/:id/take',
    { params, query: { student_id: studentId } },
    { ...READ_ONCE, enabled: studentId !== undefined },
  );

  const student = assessment.data?.participants.find(({ student_id }) => student_id === studentId)?.student;
  const picker = assessment.data && (
    <Select
      aria-label="응시자"
      className="w-36 sm:w-60"
      value={studentId ?? ''}
      onChange={({ target }) => setSearch({ student: target.value }, { replace: true })}
    >
      <option value="">응시자 선택</option>
      {assessment.data.participants.map(({ student_id, student, has_submitted }) => (
        <option key={student_id} value={student_id}>
          {[student.name, student.student_number, has_submitted && '제출 완료'].filter(Boolean).join(' · ')}
        </option>
      ))}
    </Select>
  );

  return (
    <ScreenFrame title={assessment.data?.title ?? '답안 작성'} aside={picker}>
      {studentId && student && attempt.data ? (
        <AnswerScreen key={studentId} attempt={attempt.data} forStudent={{ id: studentId, name: student.name }} />
      ) : (
        <div className="mx-auto w-full max-w-3xl p-4">
          <QueryView<unknown>
            query={studentId ? attempt : assessment}
            errorMessage="평가 정보를 불러오는데 실패했습니다."
            back="/"
          >
            {() => (
              <EmptyState
                icon={UserRound}
                title={MESSAGES.studentRequired}
                description="위에서 응시자를 고르면 그 학생의 답안을 대신 입력할 수 있습니다."
              />
            )}
          </QueryView>
        </div>
      )}
    </ScreenFrame>
  );
}
