import { clsx } from 'clsx';
import { TONES, type Tone } from './tone.ts';

interface ProgressBarProps {
  /** The accessible name. */
  label: string;
  value: number;
  max?: number;
  tone?: Tone;
  className?: string;
}

/** A thin bar filled to `value` out of `max`. Print the figure beside it. */
export function ProgressBar({ label, value, max = 100, tone = 'accent', className }: ProgressBarProps) {
  const filled = Math.min(max, Math.max(0, value));
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={filled}
      data-tone={tone}
      className={clsx('h-1.5 overflow-hidden rounded-full bg-line', className)}
    >
      <div
        className={clsx('h-full rounded-full motion-safe:transition-[width]', TONES[tone].fill)}
        style={{ width: `${max > 0 ? (filled * 100) / max : 0}%` }}
      />
    </div>
  );
}
