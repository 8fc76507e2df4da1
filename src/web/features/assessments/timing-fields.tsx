import type { SyntheticEvent } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { AssessmentSettings } from '../../../contract/calls/assessments.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { onSeoulClock } from '../../../korean/seoul-time.ts';
import type { FormProblem } from '../../shared/use-save-form.ts';
import { Field } from '../../ui/field.tsx';
import { Input, Select } from '../../ui/input.tsx';

const MOMENTS = [
  { name: 'opens', label: '응시 시작', hint: '비워 두면 바로 응시할 수 있습니다.' },
  { name: 'due', label: '제출 마감', hint: '비워 두면 마감이 없습니다.' },
] as const;

/** A `datetime-local` control has no zone, so its text is read and written as Seoul's time. */
const toSeoulInput = (moment?: string | null) =>
  moment ? onSeoulClock(new Date(moment)).toISOString().slice(0, 16) : '';
const fromSeoulInput = (text: string) => (text ? `${text}:00+09:00` : null);

export const isMinutes = (text: string) => /^\d+$/.test(text.trim()) && +text >= 1 && +text <= LIMITS.examMinutes;
export const MINUTES_RANGE = `1분부터 ${LIMITS.examMinutes}분까지 숫자로 입력해주세요.`;

export const timingValuesOf = ({ duration_minutes, opens_at, due_at }: Partial<AssessmentSettings> = {}) => ({
  durationKind: duration_minutes === undefined ? 'paper' : duration_minutes === null ? 'untimed' : 'own',
  minutes: String(duration_minutes ?? ''),
  opens: toSeoulInput(opens_at),
  due: toSeoulInput(due_at),
  /** A half-filled control reports no value, which must not pass for "no limit". */
  halfFilled: { opens: false, due: false },
});
type TimingValues = ReturnType<typeof timingValuesOf>;

export function checkTiming(values: TimingValues): FormProblem<TimingValues> | undefined {
  if (values.durationKind === 'own' && !isMinutes(values.minutes)) {
    return { field: 'minutes', message: `시험 시간은 ${MINUTES_RANGE}` };
  }
  const halfFilled = MOMENTS.find(({ name }) => values.halfFilled[name] && !values[name]);
  if (halfFilled)
    return { field: halfFilled.name, message: `${halfFilled.label}의 날짜와 시각을 끝까지 입력해주세요.` };
  if (values.opens && values.due && values.due <= values.opens) {
    return { field: 'due', message: '제출 마감은 응시 시작보다 뒤여야 합니다.' };
  }
}

export const timingSettingsOf = ({ durationKind, minutes, opens, due }: TimingValues) => ({
  duration_minutes: durationKind === 'own' ? Number(minutes) : durationKind === 'untimed' ? null : 'paper',
  opens_at: fromSeoulInput(opens),
  due_at: fromSeoulInput(due),
});

/** `paperMinutes` is undefined until a paper is chosen, and null for a paper that states no duration. */
export function TimingFields({ paperMinutes }: { paperMinutes?: number | null }) {
  const { register, setValue, getValues, control } = useFormContext<TimingValues>();
  const durationKind = useWatch({ control, name: 'durationKind' });
  const paperDuration = paperMinutes === undefined ? '' : ` (${paperMinutes ? `${paperMinutes}분` : '제한 없음'})`;

  const noteHalfFilled = (name: 'opens' | 'due') => (event: SyntheticEvent<HTMLInputElement>) => {
    const { badInput } = event.currentTarget.validity;
    if (badInput !== getValues(`halfFilled.${name}`)) setValue(`halfFilled.${name}`, badInput);
  };

  return (
    <div className="grid gap-x-4 gap-y-5 sm:grid-cols-2">
      <Field label="시험 시간" hint="학생이 시작한 때부터 잽니다.">
        <Select {...register('durationKind')}>
          <option value="paper">시험지의 시간{paperDuration}</option>
          <option value="own">직접 입력</option>
          <option value="untimed">제한 없음</option>
        </Select>
      </Field>
      {durationKind === 'own' && (
        <Field label="제한 시간(분)" required>
          <Input inputMode="numeric" placeholder="예: 100" {...register('minutes')} />
        </Field>
      )}
      {MOMENTS.map(({ name, label, hint }) => (
        <Field key={name} label={label} hint={hint} aside="한국 시간" className="sm:nth-last-3:col-start-1">
          <Input
            type="datetime-local"
            max="2999-12-31T23:59"
            {...register(name)}
            onKeyUp={noteHalfFilled(name)}
            onBlurCapture={noteHalfFilled(name)}
          />
        </Field>
      ))}
      <p className="col-span-full -mt-2 text-ink-soft text-sm">
        시험 시간이 끝나거나 마감이 되면 그때까지 저장된 답안이 자동으로 제출됩니다.
      </p>
    </div>
  );
}
