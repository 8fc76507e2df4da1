import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES, type Tone } from './tone.ts';

interface AlertProps {
  tone?: Tone;
  title?: ReactNode;
  icon?: LucideIcon;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** A notice in a tinted box. One in the `danger` tone is announced when it appears. */
export function Alert({ tone = 'info', title, icon, action, className, children }: AlertProps) {
  const Icon = icon ?? TONES[tone].icon;
  return (
    <div
      role={tone === 'danger' ? 'alert' : undefined}
      data-tone={tone}
      className={clsx(
        'flex flex-wrap items-center gap-3 rounded-lg border px-4 py-3 text-sm',
        TONES[tone].box,
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
        <Icon aria-hidden className={clsx('mt-[3px] size-4 shrink-0', TONES[tone].text)} />
        <div className="min-w-0 flex-1 space-y-0.5">
          {title && <p className={clsx('font-semibold', TONES[tone].text)}>{title}</p>}
          {children && <div className="text-ink-soft">{children}</div>}
        </div>
      </div>
      {action}
    </div>
  );
}
