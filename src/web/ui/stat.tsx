import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from './format.ts';
import { TONES, type Tone } from './tone.ts';

interface StatProps {
  label: string;
  value: ReactNode;
  unit?: string;
  hint?: ReactNode;
  icon?: LucideIcon;
  /** Colours the icon. */
  tone?: Tone;
  className?: string;
}

/** One figure on a card. It is made of spans, so it may sit inside a link or a button. */
export function Stat({ label, value, unit, hint, icon: Icon, tone = 'neutral', className }: StatProps) {
  return (
    <span className={clsx('card block p-4 text-left sm:px-5', className)}>
      <span className="flex items-center justify-between gap-2 text-ink-muted text-sm">
        {label}
        {Icon && <Icon aria-hidden className={clsx('size-4 shrink-0', TONES[tone].text)} />}
      </span>
      <span className="mt-1 block font-bold text-[1.625rem] leading-tight tracking-tight">
        {typeof value === 'number' ? formatNumber(value) : value}
        {unit && <span className="ml-1 font-normal text-ink-muted text-sm">{unit}</span>}
      </span>
      {hint && <span className="mt-1 block text-ink-muted text-xs">{hint}</span>}
    </span>
  );
}
