import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from './button.tsx';
import { Field } from './field.tsx';
import { Input } from './input.tsx';
import { toast } from './toast.tsx';

/** A link or a password to hand over, with a button that copies it. */
export function CopyField({ label, value, hint }: { label: string; value: string; hint?: ReactNode }) {
  const input = useRef<HTMLInputElement>(null);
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
      <div className="flex gap-2">
        <Input ref={input} readOnly value={value} className="font-mono" onFocus={(event) => event.target.select()} />
        <Button variant="secondary" icon={copied ? Check : Copy} aria-live="polite" onClick={copy}>
          {copied ? '복사됨' : '복사'}
        </Button>
      </div>
    </Field>
  );
}
