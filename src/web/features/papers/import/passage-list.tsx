import { Plus, Trash2 } from 'lucide-react';
import { useFormContext, useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Section } from '../../../ui/card.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';
import { MarkupField } from '../question-form/markup-field.tsx';
import { useRowRemoval } from '../rubric-editor/use-row-removal.ts';
import type { PaperValues } from './values.ts';

interface PassageListProps {
  rows: { id: string; serial: number }[];
  onAdd: () => void;
  onRemove: (index: number) => void;
}

export function PassageList({ rows, onAdd, onRemove }: PassageListProps) {
  const { register, getValues } = useFormContext<PaperValues>();
  const remove = useRowRemoval('제시문', (index) => getValues(`passages.${index}.content`), onRemove);
  return (
    <Section title="제시문" description="여러 문제가 함께 쓰는 제시문도 여기서 한 번만 고치면 됩니다.">
      <div className="space-y-4">
        {rows.map(({ id, serial }, index) => (
          <fieldset key={id} aria-label={`제시문 ${index + 1}`} className="grid min-w-0 gap-3 border-t pt-4">
            <div className="flex items-end gap-3">
              <Field label="기호" className="w-24 shrink-0">
                <Input maxLength={LIMITS.passageKeyCharacters} {...register(`passages.${index}.key`)} />
              </Field>
              <UsedBy serial={serial} />
              <IconButton icon={Trash2} label={`제시문 ${index + 1} 삭제`} onClick={() => remove(index)} />
            </div>
            <MarkupField rows={8} label="내용" name={`passages.${index}.content`} />
          </fieldset>
        ))}
        <Button variant="secondary" icon={Plus} disabled={rows.length >= LIMITS.passagesPerPaper} onClick={onAdd}>
          제시문 추가
        </Button>
      </div>
    </Section>
  );
}

function UsedBy({ serial }: { serial: number }) {
  const questions = useWatch<PaperValues, 'questions'>({ name: 'questions' });
  const numbers = questions.flatMap(({ passageSerials }, index) => (passageSerials.includes(serial) ? index + 1 : []));
  return numbers.length > 0 ? (
    <p className="flex-1 pb-2 text-ink-muted text-sm">문제 {numbers.join(', ')}에서 사용</p>
  ) : (
    <p className="flex-1 pb-2 text-sm text-warning">사용하는 문제 없음</p>
  );
}
