import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from './button.tsx';
import { Field } from './field.tsx';
import { Input, Textarea } from './input.tsx';
import { toast } from './toast.tsx';

interface CopyFieldProps {
  label: string;
  value: string;
  hint?: ReactNode;
  /** For a message of several lines. */
  rows?: number;
}

/** A link, a password or a message to hand over, with a button that copies it. */
export function CopyField({ label, value, hint, rows }: CopyFieldProps) {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copiedValue, setCopiedValue] = useState<string>();
  const copied = copiedValue === value;

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
    } catch {
      // The clipboard API needs HTTPS, which an academy's own network may not have.
      if (!document.execCommand('copy'))
        return toast.info('직접 복사해주세요', '선택된 내용을 길게 누르거나 Ctrl+C를 누르세요.');
    }
    setCopiedValue(value);
  }

  return (
    <Field label={label} hint={hint}>
      <div className={rows ? 'grid gap-2' : 'flex gap-2'}>
        {rows ? (
          <Textarea ref={input} readOnly rows={rows} value={value} className="bg-paper" />
        ) : (
          <Input ref={input} readOnly value={value} className="font-mono" onFocus={(event) => event.target.select()} />
        )}
        <Button variant="secondary" icon={copied ? Check : Copy} aria-live="polite" onClick={copy}>
          {copied ? '복사됨' : '복사'}
        </Button>
      </div>
    </Field>
  );
}
