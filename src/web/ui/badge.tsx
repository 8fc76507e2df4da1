import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES, type Tone } from './tone.ts';

interface BadgeProps {
  tone?: Tone;
  /** Status tones have an icon by default; `null` leaves it out where the words say it all. */
  icon?: LucideIcon | null;
  className?: string;
  children: ReactNode;
}

/** A short status or tag. Its `data-tone` lets tests check a colour rule. */
export function Badge({ tone = 'neutral', icon, className, children }: BadgeProps) {
  const isStatus = tone !== 'neutral' && tone !== 'accent';
  const Icon = icon === undefined && isStatus ? TONES[tone].icon : icon;
  return (
    <span
      data-tone={tone}
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 whitespace-nowrap rounded-md border px-2 py-0.5 align-middle font-medium text-xs',
        TONES[tone].box,
        TONES[tone].text,
        className,
      )}
    >
      {Icon && <Icon aria-hidden className="size-3.5 shrink-0" />}
      {children}
    </span>
  );
}
