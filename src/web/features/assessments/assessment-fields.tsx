import { useFormContext } from 'react-hook-form';
import type { Assessment, ResultRelease } from '../../../contract/calls/assessments.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import type { FormProblem } from '../../shared/use-save-form.ts';
import { RadioGroup } from '../../ui/checkbox.tsx';
import { Field } from '../../ui/field.tsx';
import { Input, Textarea } from '../../ui/input.tsx';
import { checkTiming, TimingFields, timingSettingsOf, timingValuesOf } from './timing-fields.tsx';

// What the create and edit forms share. A new setting goes in `valuesOf`, `SettingsFields` and, if it can be wrong, `checkFields`.

export const RELEASE_LABELS: Record<ResultRelease, string> = {
  after_approval: '강사 검수 후 공개',
  immediate: '제출 즉시 공개',
};

const RELEASE_OPTIONS = [
  {
    value: 'after_approval',
    label: RELEASE_LABELS.after_approval,
    hint: '강사가 검수를 마친 답안만 학생에게 결과가 보입니다.',
  },
  {
    value: 'immediate',
    label: RELEASE_LABELS.immediate,
    hint: '자동 채점 결과와 예시 답안이 바로 보이며, 검수 전이라고 표시됩니다.',
  },
];

export const valuesOf = (assessment?: Assessment) => ({
  title: assessment?.title ?? '',
  description: assessment?.description ?? '',
  settings: { result_release: assessment?.settings.result_release ?? 'after_approval' },
  ...timingValuesOf(assessment?.settings),
});
export type AssessmentValues = ReturnType<typeof valuesOf>;

export function checkFields(values: AssessmentValues): FormProblem<AssessmentValues> | undefined {
  if (!values.title.trim()) return { field: 'title', message: MESSAGES.assessmentTitleRequired };
  return checkTiming(values);
}

export const bodyOf = ({ title, description, settings, ...timing }: AssessmentValues) => ({
  title: title.trim(),
  description: description.trim(),
  settings: { ...settings, ...timingSettingsOf(timing) },
});

export function TitleFields() {
  const { register } = useFormContext<AssessmentValues>();
  return (
    <>
      <Field label="평가명" required>
        <Input placeholder="예: 3월 2주 인문 논술" maxLength={LIMITS.titleCharacters} {...register('title')} />
      </Field>
      <Field label="설명">
        <Textarea
          rows={2}
          maxLength={LIMITS.descriptionCharacters}
          placeholder="학생에게 전할 안내가 있으면 적어주세요."
          {...register('description')}
        />
      </Field>
    </>
  );
}

export function SettingsFields({ paperMinutes }: { paperMinutes?: number | null }) {
  const { register } = useFormContext<AssessmentValues>();
  return (
    <>
      <TimingFields paperMinutes={paperMinutes} />
      <RadioGroup label="결과 공개 방식" options={RELEASE_OPTIONS} {...register('settings.result_release')} />
    </>
  );
}
