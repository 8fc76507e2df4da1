import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input, Textarea } from '../../../ui/input.tsx';
import { useRowRemoval } from '../question-form/use-row-removal.ts';
import { GlyphWarning } from '../glyph-warning.tsx';
import { isBegun, type PaperValues } from './values.ts';

type TextName =
  `questions.${number}.${'intention' | 'explanation' | 'sampleAnswer' | `criteria.${number}.description`}`;

/** A question's marking material, folded under a line that says what the file had. */
export function RubricDetails({ index }: { index: number }) {
  const place = `questions.${index}` as const;
  const { register, getValues } = useFormContext<PaperValues>();
  const { fields, append, remove } = useFieldArray<PaperValues, `questions.${number}.criteria`>({
    name: `${place}.criteria`,
  });
  const removeRow = useRowRemoval('채점 기준', (row) => getValues(`${place}.criteria.${row}.description`), remove);
  return (
    <details className="rounded-lg border">
      <summary className="cursor-pointer rounded-lg px-3 py-2.5 text-sm">
        <span className="mr-2 font-medium">채점 자료</span> <Contents index={index} />
      </summary>
      <div className="grid grid-cols-1 gap-4 border-t p-3">
        <LongText label="출제 의도" name={`${place}.intention`} />
        <LongText label="문항 해설" name={`${place}.explanation`} />
        {fields.map(({ id }, row) => (
          <fieldset key={id} aria-label={`채점 기준 ${row + 1}`} className="grid min-w-0 gap-3 border-l-2 pl-3">
            <div className="flex items-end gap-2">
              <Field label="기준 제목" className="flex-1">
                <Input maxLength={LIMITS.titleCharacters} {...register(`${place}.criteria.${row}.title`)} />
              </Field>
              <IconButton icon={Trash2} label={`채점 기준 ${row + 1} 삭제`} onClick={() => removeRow(row)} />
            </div>
            <LongText label="기준 설명" name={`${place}.criteria.${row}.description`} />
          </fieldset>
        ))}
        <Button
          variant="secondary"
          icon={Plus}
          className="justify-self-start"
          disabled={fields.length >= LIMITS.criteriaPerQuestion}
          onClick={() => append({ title: '', description: '' })}
        >
          채점 기준 추가
        </Button>
        <LongText label="예시 답안" name={`${place}.sampleAnswer`} />
      </div>
    </details>
  );
}

function Contents({ index }: { index: number }) {
  const question = useWatch<PaperValues, `questions.${number}`>({ name: `questions.${index}` });
  if (!question) return null;
  const criteria = question.criteria.filter(isBegun).length;
  const presence = (text: string) => (text.trim() ? '있음' : '없음');
  return (
    <span className={criteria > 0 ? 'text-ink-muted' : 'text-warning'}>
      출제 의도 {presence(question.intention)} · 채점 기준 {criteria > 0 ? `${criteria}개` : '없음'} · 예시 답안{' '}
      {presence(question.sampleAnswer)}
    </span>
  );
}

function LongText({ label, name }: { label: string; name: TextName }) {
  const { register } = useFormContext<PaperValues>();
  return (
    <Field label={label}>
      <Textarea className="field-sizing-content max-h-64 min-h-16" {...register(name)} />
      <GlyphWarning name={name} />
    </Field>
  );
}
