import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const COLUMNS = {
  1: 'grid-cols-1',
  2: 'grid-cols-2',
  3: 'grid-cols-2 md:grid-cols-3',
  4: 'grid-cols-2 md:grid-cols-4',
};

interface DescriptionListProps {
  /** A `wide` item takes a whole row. */
  items: readonly { label: string; value: ReactNode; wide?: boolean }[];
  columns?: keyof typeof COLUMNS;
  className?: string;
}

/** Labelled facts in a grid. A missing value shows as a dash. */
export function DescriptionList({ items, columns = 4, className }: DescriptionListProps) {
  return (
    <dl className={clsx('grid gap-x-6 gap-y-4', COLUMNS[columns], className)}>
      {items.map(({ label, value, wide }) => (
        <div key={label} className={clsx('min-w-0', wide && 'col-span-full')}>
          <dt className="text-ink-muted text-xs">{label}</dt>
          <dd className={clsx('mt-0.5 whitespace-pre-line', !wide && 'font-medium')}>
            {value == null || value === '' ? '-' : value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
