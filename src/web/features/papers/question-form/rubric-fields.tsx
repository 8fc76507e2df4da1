import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import { countCharacters } from '../../../../korean/count.ts';
import { Section } from '../../../ui/card.tsx';
import { Field } from '../../../ui/field.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { Input, Textarea } from '../../../ui/input.tsx';
import { RowList } from './row-list.tsx';
import { useRowRemoval } from './use-row-removal.ts';
import { BLANK_CRITERION, isWholeCriterion, type QuestionValues } from './values.ts';

export function CriterionFields() {
  const { register, getValues } = useFormContext<QuestionValues>();
  const { fields, append, remove } = useFieldArray<QuestionValues, 'criteria'>({ name: 'criteria' });
  const removeRow = useRowRemoval('채점 기준', (index) => getValues(`criteria.${index}.description`), remove);
  return (
    <Section
      title="채점 기준"
      description="기본 점수를 뺀 나머지 점수를 배점의 비율대로 나눕니다. 배점을 모두 비우면 똑같이 나눕니다."
    >
      <RowList
        noun="채점 기준"
        rows={fields}
        max={LIMITS.criteriaPerQuestion}
        onAdd={() => append(BLANK_CRITERION)}
        onRemove={removeRow}
      >
        {(index) => (
          <div className="grid gap-3">
            <div className="flex gap-2 pr-11 sm:gap-3">
              <Field label="기준 제목" className="flex-1">
                <Input maxLength={LIMITS.titleCharacters} {...register(`criteria.${index}.title`)} />
              </Field>
              <Field label="배점" className="w-16 sm:w-24">
                <Input inputMode="decimal" placeholder="균등" {...register(`criteria.${index}.points`)} />
              </Field>
            </div>
            <Field label="기준 설명">
              <Textarea
                rows={3}
                placeholder="답안에 담겨야 할 내용을 구체적으로 적을수록 채점이 정확해집니다."
                {...register(`criteria.${index}.description`)}
              />
              <DropWarning index={index} />
            </Field>
          </div>
        )}
      </RowList>
    </Section>
  );
}

function DropWarning({ index }: { index: number }) {
  const criterion = useWatch<QuestionValues, `criteria.${number}`>({ name: `criteria.${index}` });
  if (!criterion || isWholeCriterion(criterion) || !(criterion.title + criterion.description).trim()) return null;
  return <p className="text-warning text-xs">제목과 설명을 모두 채워야 이 기준이 저장됩니다.</p>;
}

export function RubricFields() {
  const { register } = useFormContext<QuestionValues>();
  return (
    <Section title="채점 자료" description="자동 채점의 근거가 됩니다. 학생에게는 결과가 공개된 뒤에만 보입니다.">
      <div className="grid gap-5">
        <Field label="출제 의도">
          <Textarea {...register('intention')} />
        </Field>
        <Field label="문항 해설">
          <Textarea {...register('explanation')} />
        </Field>
        <Field label="예시 답안" aside={<SampleAnswerCount />}>
          <Textarea rows={8} {...register('sampleAnswer')} />
        </Field>
      </div>
    </Section>
  );
}

function SampleAnswerCount() {
  const { withSpaces, withoutSpaces } = countCharacters(
    useWatch<QuestionValues, 'sampleAnswer'>({ name: 'sampleAnswer' }),
  );
  return `띄어쓰기 포함 ${formatNumber(withSpaces)}자 · 제외 ${formatNumber(withoutSpaces)}자`;
}
