import { clsx } from 'clsx';
import { Fragment, useMemo } from 'react';
import { type Block, type Inline, parseMarkup, type TableCell } from '../../korean/markup.ts';

/** A passage or an instruction in the reading style. Only underlines and pipe tables are markup; the rest shows as typed. */
export function RichText({ text, className }: { text: string; className?: string }) {
  const blocks = useMemo(() => parseMarkup(text), [text]);
  return (
    <div className={clsx('reading space-y-4', className)}>
      {blocks.map((block) => (
        <BlockView key={block.start} block={block} />
      ))}
    </div>
  );
}

function BlockView({ block }: { block: Block }) {
  switch (block.kind) {
    case 'text':
      return (
        <p>
          <Inlines inlines={block.inlines} />
        </p>
      );
    case 'table':
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must be scrollable by keyboard
        <div tabIndex={0} className="overflow-x-auto">
          <table className="wrap-break-word min-w-1/2 text-base">
            <thead>
              <Row cells={block.header} as="th" />
            </thead>
            <tbody>
              {block.rows.map((cells) => (
                <Row key={cells[0]?.start} cells={cells} as="td" />
              ))}
            </tbody>
          </table>
        </div>
      );
  }
}

function Row({ cells, as: Cell }: { cells: TableCell[]; as: 'th' | 'td' }) {
  return (
    <tr>
      {cells.map((cell) => (
        <Cell
          key={cell.start}
          className={clsx(
            'border border-line-strong px-3 py-1.5 text-left',
            Cell === 'th' && 'bg-sunken font-semibold',
          )}
        >
          <Inlines inlines={cell.inlines} />
        </Cell>
      ))}
    </tr>
  );
}

function Inlines({ inlines }: { inlines: Inline[] }) {
  return inlines.map(({ start, text, underline }) =>
    underline ? (
      <u key={start} className="decoration-1 underline-offset-[0.3em]">
        {text}
      </u>
    ) : (
      <Fragment key={start}>{text}</Fragment>
    ),
  );
}
