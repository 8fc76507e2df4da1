import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { Textarea } from '../../../ui/input.tsx';
import { RichText } from '../../../ui/rich-text.tsx';
import type { QuestionValues } from './values.ts';

type MarkupName = 'instruction' | `passages.${number}.content`;

interface MarkupFieldProps extends Pick<ComponentProps<'textarea'>, 'rows' | 'placeholder'> {
  label: string;
  name: MarkupName;
  required?: boolean;
}

/** A text area whose underlines and tables can be previewed as a student will see them. */
export function MarkupField({ label, name, required, ...textarea }: MarkupFieldProps) {
  const { register } = useFormContext<QuestionValues>();
  const [previewing, setPreviewing] = useState(false);
  const toggle = (
    <Button
      variant="ghost"
      size="sm"
      icon={previewing ? EyeOff : Eye}
      aria-label={`${label} 미리보기`}
      aria-expanded={previewing}
      className="-my-1.5"
      onClick={() => setPreviewing(!previewing)}
    >
      미리보기
    </Button>
  );
  return (
    <Field label={label} required={required} aside={toggle}>
      <Textarea {...textarea} {...register(name)} />
      {previewing && <Preview label={label} name={name} />}
    </Field>
  );
}

function Preview({ label, name }: { label: string; name: MarkupName }) {
  const text = useWatch<QuestionValues, MarkupName>({ name }) ?? '';
  return (
    <section aria-label={`${label} 미리보기`} className="rounded-lg border bg-paper px-4 py-3">
      {text.trim() ? <RichText text={text} /> : <p className="text-ink-muted text-sm">미리 볼 내용이 없습니다.</p>}
    </section>
  );
}
