import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Section } from '../../../ui/card.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';
import { MarkupField } from './markup-field.tsx';
import { RowList } from './row-list.tsx';
import { useRowRemoval } from './use-row-removal.ts';
import { isWholePassage, nextPassageKey, type QuestionValues } from './values.ts';

export function PassageFields() {
  const { register, getValues } = useFormContext<QuestionValues>();
  const { fields, append, remove } = useFieldArray<QuestionValues, 'passages'>({ name: 'passages' });
  const removeRow = useRowRemoval('제시문', (index) => getValues(`passages.${index}.content`), remove);

  function add() {
    const key = nextPassageKey(getValues('passages').map((passage) => passage.key.trim()));
    append({ key, content: '' }, { focusName: `passages.${fields.length}.content` });
  }

  return (
    <Section
      title="제시문"
      description="밑줄은 <u>밑줄</u>처럼 감쌉니다. 표는 | 칸 | 칸 | 으로 쓰고 첫 줄 아래에 |---|---| 를 넣습니다. 그 밖의 글자는 입력한 그대로 보입니다."
    >
      <RowList noun="제시문" rows={fields} max={LIMITS.passagesPerQuestion} onAdd={add} onRemove={removeRow}>
        {(index) => (
          <div className="grid gap-3">
            <Field label="기호" className="w-28">
              <Input maxLength={20} {...register(`passages.${index}.key`)} />
            </Field>
            <MarkupField label="내용" name={`passages.${index}.content`} rows={6} />
            <DropWarning index={index} />
          </div>
        )}
      </RowList>
    </Section>
  );
}

function DropWarning({ index }: { index: number }) {
  const passage = useWatch<QuestionValues, `passages.${number}`>({ name: `passages.${index}` });
  if (!passage?.content.trim() || isWholePassage(passage)) return null;
  return <Alert tone="warning">기호가 없는 제시문은 저장되지 않습니다.</Alert>;
}
