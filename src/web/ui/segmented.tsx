import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface SegmentedProps<Value extends string> {
  /** The group's accessible name. */
  label: string;
  options: readonly { value: Value; label: ReactNode; count?: number }[];
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
}

/** A row of buttons of which one is pressed: a filter or a view switch. */
export function Segmented<Value extends string>({ label, options, value, onChange, className }: SegmentedProps<Value>) {
  return (
    <fieldset
      aria-label={label}
      className={clsx('inline-flex min-w-0 max-w-full flex-wrap gap-0.5 rounded-lg bg-ink/6 p-1', className)}
    >
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="inline-flex h-8 grow items-center justify-center gap-1.5 whitespace-nowrap rounded-md px-3 text-ink-soft text-sm hover:text-ink aria-pressed:bg-surface aria-pressed:font-semibold aria-pressed:text-accent aria-pressed:shadow-card"
        >
          {option.label} {option.count !== undefined && <span className="text-xs">{option.count}</span>}
        </button>
      ))}
    </fieldset>
  );
}
