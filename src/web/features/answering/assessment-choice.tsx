import { Alert } from '../../ui/alert.tsx';
import { Field } from '../../ui/field.tsx';
import { formatDate } from '../../ui/format.ts';
import { Select } from '../../ui/input.tsx';
import { type EntryChoice, SEPARATE } from './use-entry-target.ts';

function stateOf({ has_submitted, expired, started_at }: EntryChoice['choices'][number]) {
  if (has_submitted) return '제출 완료';
  if (expired) return '미제출 종료';
  return started_at ? '응시 중' : '시작 전';
}

/** Names the assessment that entered answers will go to, and lets the teacher choose another. */
export function AssessmentChoice({ target }: { target: EntryChoice }) {
  const { student, choices, assessment, linked, chooseAssessment } = target;
  if (!student) return linked && <p className="text-ink-soft text-sm">제출할 평가: {linked.title}</p>;
  const apart = '어느 평가의 성적에도 들어가지 않고, 이 학생의 제출 기록에만 남습니다.';
  return (
    <>
      {linked && !choices.some(({ id }) => id === linked.id) && (
        <Alert tone="warning">
          {student.name} 학생은 ‘{linked.title}’에 참여하지 않습니다.
        </Alert>
      )}
      {choices.length === 0 ? (
        <p className="text-ink-soft text-sm">이 시험지로 배정된 평가가 없습니다. {apart}</p>
      ) : (
        <Field
          label="제출할 평가"
          hint={
            assessment ? assessment.has_submitted && '이미 낸 답안은 그대로 두고, 비어 있는 문항만 채웁니다.' : apart
          }
        >
          <Select value={assessment?.id ?? SEPARATE} onChange={(event) => chooseAssessment(Number(event.target.value))}>
            {choices.map((choice) => (
              <option key={choice.id} value={choice.id}>
                {choice.title} · {formatDate(choice.created_at)} · {stateOf(choice)}
              </option>
            ))}
            <option value={SEPARATE}>배정된 평가와 따로 제출</option>
          </Select>
        </Field>
      )}
    </>
  );
}
