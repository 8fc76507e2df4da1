import { clsx } from 'clsx';
import { lazy, type ReactNode, Suspense } from 'react';

export const ColumnChart = lazy(async () => ({ default: (await import('./charts.tsx')).ColumnChart }));
export const TrendChart = lazy(async () => ({ default: (await import('./charts.tsx')).TrendChart }));

interface TableProps {
  label: string;
  headers: string[];
  /** The first cell names its row; the others are figures. */
  rows: { key: string | number; cells: [ReactNode, ...ReactNode[]] }[];
}

/** A table of figures that stays a table on a phone, so that its columns can be compared. */
export function FigureTable({ label, headers, rows, className }: TableProps & { className?: string }) {
  return (
    <table aria-label={label} className={clsx('w-full text-right text-sm', className)}>
      <thead className="border-b text-ink-muted text-xs">
        <tr>
          {headers.map((header) => (
            <th
              key={header}
              scope="col"
              className="py-2 pl-2 font-medium [overflow-wrap:normal] first:pl-0 first:text-left"
            >
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y">
        {rows.map(({ key, cells: [name, ...figures] }) => (
          <tr key={key}>
            <th scope="row" className="py-2 text-left font-normal">
              {name}
            </th>
            {figures.map((figure, index) => (
              <td key={headers[index + 1]} className="whitespace-nowrap py-2 pl-2 text-ink-soft">
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A chart with its figures in a table beneath, which is how a keyboard or a screen reader reaches them. */
export function Figure({ note, children, ...table }: TableProps & { note?: ReactNode; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <div role="img" aria-label={`${table.label} 그래프`} className="h-52 overflow-hidden">
        <Suspense fallback={<div className="h-full animate-pulse rounded-lg bg-sunken" />}>{children}</Suspense>
      </div>
      {note && <p className="mt-1 text-ink-muted text-xs">{note}</p>}
      <details className="mt-2">
        <summary className="w-fit rounded-sm py-1 text-accent text-sm">표로 보기</summary>
        <FigureTable {...table} />
      </details>
    </div>
  );
}
