import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import type { PaperPassage } from '../../../../contract/calls/papers.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Section } from '../../../ui/card.tsx';
import { RadioGroup } from '../../../ui/checkbox.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';
import { RowList } from '../rubric-editor/row-list.tsx';
import { useRowRemoval } from '../rubric-editor/use-row-removal.ts';
import { questionNames } from '../use-paper-passages.ts';
import { MARKUP_HELP, MarkupField } from './markup-field.tsx';
import { PassagePicker } from './passage-picker.tsx';
import { beganAs, isEdited, isWholePassage, needsScope, rowOf, SCOPES, sharersOf } from './passage-rows.ts';
import { nextPassageKey, type QuestionValues } from './values.ts';

export function PassageFields({ shared }: { shared: PaperPassage[] }) {
  const { register, getValues } = useFormContext<QuestionValues>();
  const { fields, append, replace } = useFieldArray<QuestionValues, 'passages'>({ name: 'passages' });
  const isEssay = useWatch<QuestionValues, 'kind'>({ name: 'kind' }) === 'essay';

  function textAtRisk(index: number) {
    const row = getValues(`passages.${index}`);
    return isEdited(row) || sharersOf(row, shared).length === 0 ? row.content : '';
  }

  const removeRow = useRowRemoval('제시문', textAtRisk, (index) => {
    const rest = getValues('passages').toSpliced(index, 1);
    replace(rest.length ? rest : [{ key: nextPassageKey([]), content: '' }]);
  });

  function add() {
    const key = nextPassageKey(getValues('passages').map((passage) => passage.key.trim()));
    append({ key, content: '' }, { focusName: `passages.${fields.length}.content` });
  }

  /** A ticked passage takes the place of blank rows, and keeps the paper's order. */
  function toggle(passage: PaperPassage) {
    const ticked = getValues('passages').findIndex((row) => beganAs(row, passage));
    if (ticked >= 0) return void removeRow(ticked);
    const rows = getValues('passages').filter(({ content }) => content.trim());
    const earlier = shared.slice(0, shared.indexOf(passage));
    const after = rows.findLastIndex((row) => earlier.some((other) => beganAs(row, other)));
    replace(rows.toSpliced(after + 1, 0, rowOf(passage)));
  }

  return (
    <Section title={isEssay ? '제시문' : '제시문 (선택)'} description={MARKUP_HELP}>
      <PassagePicker shared={shared} onToggle={toggle} />
      <RowList noun="제시문" rows={fields} max={LIMITS.passagesPerQuestion} onAdd={add} onRemove={removeRow}>
        {(index) => (
          <div className="grid gap-3">
            <Field label="기호" className="w-28">
              <Input maxLength={LIMITS.passageKeyCharacters} {...register(`passages.${index}.key`)} />
            </Field>
            <MarkupField label="내용" name={`passages.${index}.content`} rows={6} />
            <RowNotes index={index} shared={shared} />
          </div>
        )}
      </RowList>
    </Section>
  );
}

function RowNotes({ index, shared }: { index: number; shared: PaperPassage[] }) {
  const { register } = useFormContext<QuestionValues>();
  const rows = useWatch<QuestionValues, 'passages'>({ name: 'passages' });
  const row = rows[index];
  if (!row?.content.trim()) return null;
  if (!isWholePassage(row)) return <Alert tone="warning">기호를 입력해야 저장할 수 있습니다.</Alert>;
  const repeatsKey = rows.slice(0, index).some((other) => isWholePassage(other) && other.key.trim() === row.key.trim());
  const others = questionNames(sharersOf(row, shared));
  return (
    <>
      {repeatsKey && <Alert tone="warning">앞의 제시문과 기호가 같습니다.</Alert>}
      {needsScope(row, shared) && (
        <RadioGroup
          label="다른 문제도 쓰는 제시문입니다. 고친 내용을 어디에 반영할까요?"
          options={[
            { value: SCOPES.everywhere, label: '모든 문제에 반영', hint: `${others}의 제시문도 함께 바뀝니다.` },
            { value: SCOPES.here, label: '이 문제에만 반영', hint: `${others}의 제시문은 그대로 둡니다.` },
          ]}
          {...register(`passages.${index}.scope`)}
        />
      )}
    </>
  );
}
