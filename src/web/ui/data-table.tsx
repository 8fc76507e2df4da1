import { clsx } from 'clsx';
import type { Key, MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** The row's title: it holds the row's link and heads the card on a phone. The first column by default. */
  primary?: boolean;
  /** A column of buttons: right-aligned, with its header kept for screen readers. */
  actions?: boolean;
  align?: 'right' | 'center';
  /** For dates and figures, which should stay on one line. */
  nowrap?: boolean;
  className?: string;
}

interface DataTableProps<Row> {
  /** The table's accessible name. */
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  /** Where a click on the row leads. The primary cell becomes a real link to it, so put no control in that cell. */
  rowHref?: (row: Row) => string | undefined;
  /** Shown instead of the table when there are no rows. */
  empty?: ReactNode;
}

const ALIGN = { right: 'md:text-right', center: 'md:text-center' };

const LABELLED_CELL =
  'max-md:flex max-md:items-baseline max-md:gap-3 max-md:py-0.5 max-md:before:w-20 max-md:before:shrink-0 max-md:before:text-ink-muted max-md:before:text-xs max-md:before:content-[attr(data-label)]';

/** A table on its own card, which becomes a stack of cards on a phone. */
export function DataTable<Row>({ label, columns, rows, rowKey, rowHref, empty }: DataTableProps<Row>) {
  const navigate = useNavigate();
  if (rows.length === 0 && empty) return empty;
  const primary = columns.find((column) => column.primary) ?? columns[0];

  function openRow(event: MouseEvent<HTMLElement>, href: string) {
    const { target, currentTarget } = event;
    // React also bubbles clicks from a dialog that a cell opened, though it lies outside the row.
    if (!(target instanceof Element) || !currentTarget.contains(target)) return;
    if (target.closest('a, button, input, select, label') || getSelection()?.toString()) return;
    navigate(href);
  }

  return (
    <div className="card relative overflow-x-auto">
      <table aria-label={label} className="w-full text-left text-sm max-md:block">
        <thead className="border-b bg-paper/60 max-md:hidden">
          <tr>
            {columns.map(({ header, actions, align }) => (
              <th
                key={header}
                scope="col"
                className={clsx(
                  'whitespace-nowrap px-3 py-2.5 font-medium text-ink-muted text-xs first:pl-5 last:pr-5',
                  align && ALIGN[align],
                )}
              >
                <span className={clsx(actions && 'sr-only')}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y max-md:block">
          {rows.map((row) => {
            const href = rowHref?.(row);
            return (
              <tr
                key={rowKey(row)}
                onClick={href ? (event) => openRow(event, href) : undefined}
                className={clsx('max-md:flex max-md:flex-col max-md:p-4', href && 'cursor-pointer hover:bg-paper/70')}
              >
                {columns.map((column) => (
                  <Cell key={column.header} column={column} row={row} isPrimary={column === primary} href={href} />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Cell<Row>({
  column,
  row,
  isPrimary,
  href,
}: {
  column: Column<Row>;
  row: Row;
  isPrimary: boolean;
  href?: string;
}) {
  const spacing = clsx(
    'md:px-3 md:py-3.5 md:first:pl-5 md:last:pr-5',
    column.align && ALIGN[column.align],
    column.nowrap && 'md:whitespace-nowrap',
    column.className,
  );
  const content = column.cell(row);
  if (column.actions) {
    return (
      <td className={clsx(spacing, 'md:w-px')}>
        <div className="flex items-center gap-1.5 empty:hidden max-md:mt-2.5 max-md:flex-wrap md:justify-end">
          {content}
        </div>
      </td>
    );
  }
  if (isPrimary) {
    return (
      <td className={clsx(spacing, 'font-medium text-base max-md:order-first max-md:mb-1.5 md:min-w-32')}>
        {href ? (
          <Link to={href} className="block rounded-xs hover:text-accent">
            {content}
          </Link>
        ) : (
          content
        )}
      </td>
    );
  }
  return (
    <td data-label={column.header} className={clsx(spacing, LABELLED_CELL, 'text-ink-soft md:wrap-break-word')}>
      <div className="min-w-0 flex-1">{content}</div>
    </td>
  );
}
