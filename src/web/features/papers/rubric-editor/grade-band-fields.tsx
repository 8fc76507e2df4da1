import { useFieldArray } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import { Field } from '../../../ui/field.tsx';
import { Input, Textarea } from '../../../ui/input.tsx';
import { RowList } from './row-list.tsx';
import { useRowRemoval } from './use-row-removal.ts';
import { type RubricPlace, useRubricForm } from './use-rubric-form.ts';

export function GradeBandFields({ prefix }: RubricPlace) {
  const { control, register, getValues, at } = useRubricForm(prefix);
  const { fields, append, remove } = useFieldArray({ control, name: `${at}gradeBands` });
  const removeRow = useRowRemoval('등급', (index) => getValues(`${at}gradeBands.${index}.description`), remove);
  return (
    <RowList
      noun="등급"
      rows={fields}
      min={0}
      max={LIMITS.criteriaPerQuestion}
      onAdd={() => append({ label: '', description: '' })}
      onRemove={removeRow}
    >
      {(index) => (
        <div className="grid gap-3 sm:grid-cols-[8rem_1fr] sm:pr-11">
          <Field label="등급 이름" className="w-32">
            <Input
              placeholder="예: 상"
              maxLength={LIMITS.titleCharacters}
              {...register(`${at}gradeBands.${index}.label`)}
            />
          </Field>
          <Field label="등급 설명">
            <Textarea rows={2} className="field-sizing-content" {...register(`${at}gradeBands.${index}.description`)} />
          </Field>
        </div>
      )}
    </RowList>
  );
}
