import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { ExamType, Paper, University } from '../../../contract/calls/papers.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { api } from '../../api/client.ts';
import { UniversityOptions } from '../../shared/paper/university-options.tsx';
import { SaveConflict } from '../../shared/revisions/save-conflict.tsx';
import { type FormProblem, useSaveForm } from '../../shared/use-save-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { RadioGroup } from '../../ui/checkbox.tsx';
import { Field } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Input, Select, Textarea } from '../../ui/input.tsx';
import { SaveActions } from '../../ui/save-actions.tsx';
import { toast } from '../../ui/toast.tsx';
import { UnsavedGuard } from '../../ui/unsaved-guard.tsx';
import { checkYearAndDuration } from './check-year-and-duration.ts';
import { RECORD_LABELS } from './record-labels.ts';
import { numberText, typedNumber } from './typed-number.ts';

const EXAM_TYPES: ExamType[] = ['통합형', '개별형', '실기형'];

const AVAILABILITY = [
  { value: 'practice', label: '개인 연습 허용', hint: '학생이 스스로 골라 연습하고, 제출하면 예시 답안을 봅니다.' },
  { value: 'assigned', label: '배정 전용', hint: '평가로 배정받은 학생만 볼 수 있습니다.' },
];

const valuesOf = (paper?: Paper) => ({
  university: numberText(paper?.university_id),
  title: paper?.title ?? '',
  year: numberText(paper?.year ?? new Date().getFullYear()),
  type: paper?.data.type ?? '통합형',
  duration: numberText(paper?.duration_minutes),
  description: paper?.data.description ?? '',
  availability: paper?.practice_open === false ? 'assigned' : 'practice',
});
type Values = ReturnType<typeof valuesOf>;

function check(values: Values): FormProblem<Values> | undefined {
  const blank = (['university', 'title', 'year'] as const).find((field) => !values[field].trim());
  if (blank) return { field: blank, message: MESSAGES.paperFieldsRequired };
  return checkYearAndDuration(values);
}

const bodyOf = (values: Values) => ({
  title: values.title.trim(),
  year: typedNumber(values.year) ?? values.year,
  data: { type: values.type, description: values.description.trim() },
  duration_minutes: typedNumber(values.duration),
  practice_open: values.availability === 'practice',
});

/** Edits `paper`, or creates one for a university chosen from `universities`. */
export function PaperForm({ paper, universities }: { paper?: Paper; universities?: University[] }) {
  const navigate = useNavigate();
  const form = useForm<Values>({ defaultValues: valuesOf(paper) });
  const { register } = form;
  const { submit, error, conflict, busy } = useSaveForm(form, {
    check,
    version: paper?.version,
    save: (values, basedOn) =>
      paper
        ? api('PUT /exam-papers/:id', { params: { id: paper.id }, body: { ...bodyOf(values), ...basedOn } })
        : api('POST /exam-papers', { body: { ...bodyOf(values), university_id: values.university } }),
    failure: paper ? '시험지 수정에 실패했습니다.' : '시험지 등록에 실패했습니다.',
    onSaved: ({ id }) => {
      toast.success(paper ? '시험지 수정 완료' : '시험지 등록 완료');
      navigate(`/exam-papers/${id}`, { replace: true });
    },
  });

  return (
    <Form onSubmit={submit} className="card grid gap-5 p-4 sm:p-6">
      {paper ? (
        <Field label="대학교" hint={MESSAGES.universityFixed}>
          <Input readOnly value={paper.university.name} />
        </Field>
      ) : (
        <Field label="대학교" required hint="목록에 없는 대학교는 설정에서 추가할 수 있습니다.">
          <Select {...register('university')}>
            <option value="">대학교를 선택하세요</option>
            <UniversityOptions universities={universities} />
          </Select>
        </Field>
      )}
      <Field label="제목" required>
        <Input placeholder="예: 인문계열 수시 논술 (오전)" maxLength={LIMITS.titleCharacters} {...register('title')} />
      </Field>
      <div className="grid gap-5 sm:grid-cols-3">
        <Field label="연도" required>
          <Input inputMode="numeric" {...register('year')} />
        </Field>
        <Field label="유형">
          <Select {...register('type')}>
            {EXAM_TYPES.map((type) => (
              <option key={type}>{type}</option>
            ))}
          </Select>
        </Field>
        <Field label="시험 시간(분)">
          <Input inputMode="numeric" placeholder="예: 90" {...register('duration')} />
        </Field>
      </div>
      <Field label="설명" hint="학생에게도 보입니다.">
        <Textarea rows={3} {...register('description')} />
      </Field>
      <RadioGroup label="공개 범위" options={AVAILABILITY} {...register('availability')} />
      <SaveConflict conflict={conflict} labels={RECORD_LABELS} />
      {error && <Alert tone="danger" title={error.message} />}
      <SaveActions
        label={paper ? '저장' : '등록'}
        busy={busy}
        cancel={paper ? `/exam-papers/${paper.id}` : '/exam-papers'}
      />
      {/* The edit page also links to the questions, and following one must not silently drop a change. */}
      <UnsavedGuard when={form.formState.isDirty && paper !== undefined} />
    </Form>
  );
}
