import { useFieldArray, useFormContext } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import { Section } from '../../../ui/card.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input, Textarea } from '../../../ui/input.tsx';
import { RowList } from '../rubric-editor/row-list.tsx';
import { useRowRemoval } from '../rubric-editor/use-row-removal.ts';
import { blankRow } from './blank-rows.ts';
import type { QuestionValues } from './values.ts';

export function AnswerKeyFields() {
  const { control, register, getValues } = useFormContext<QuestionValues>();
  const { fields, append, remove } = useFieldArray({ control, name: 'blanks' });
  const removeRow = useRowRemoval('답란', (index) => getValues(`blanks.${index}.forms`), remove);
  const hasSeveral = fields.length > 1;
  return (
    <Section
      title="정답"
      description="인정할 답을 한 줄에 하나씩 적습니다. 띄어쓰기와 ‘~이다’ 같은 끝말은 따지지 않고, 수와 식은 값으로 비교합니다."
    >
      <RowList
        noun="답란"
        rows={fields}
        max={LIMITS.blanksPerQuestion}
        onAdd={() => append(blankRow(), { focusName: `blanks.${fields.length}.forms` })}
        onRemove={removeRow}
      >
        {(index) => (
          <div className="grid gap-3 pr-11">
            <Field label={hasSeveral ? `(${index + 1})의 정답` : '인정할 답'}>
              <Textarea rows={2} className="field-sizing-content min-h-18" {...register(`blanks.${index}.forms`)} />
            </Field>
            <div className="flex gap-3">
              <Field label="틀렸을 때의 힌트" className="flex-1">
                <Input maxLength={LIMITS.keyPointCharacters} {...register(`blanks.${index}.hint`)} />
              </Field>
              {hasSeveral && (
                <Field label="비중" className="w-16">
                  <Input inputMode="decimal" placeholder="1" {...register(`blanks.${index}.weight`)} />
                </Field>
              )}
            </div>
          </div>
        )}
      </RowList>
    </Section>
  );
}
