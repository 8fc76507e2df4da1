import { clsx } from 'clsx';
import { createContext, Fragment, type ReactNode, use, useMemo } from 'react';
import { type Block, type Inline, type Piece, parseMarkup, type TableCell } from '../../korean/markup.ts';
import { Formula, PaperImage } from './rich-text-embeds.tsx';

type RenderText = (inline: Inline) => ReactNode;

const asTyped: RenderText = ({ text }) => text;
const RenderTextContext = createContext(asTyped);

interface RichTextProps {
  text: string;
  className?: string;
  /** Draws each run of text, for marks laid over it. */
  renderText?: RenderText;
}

/** A passage or an instruction in the reading style. Underlines, tables, formulas and images are markup; the rest shows as typed. */
export function RichText({ text, className, renderText = asTyped }: RichTextProps) {
  const blocks = useMemo(() => parseMarkup(text), [text]);
  return (
    <div className={clsx('reading space-y-4', className)}>
      <RenderTextContext value={renderText}>
        {blocks.map((block) => (
          <BlockView key={block.start} block={block} />
        ))}
      </RenderTextContext>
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

function Inlines({ inlines }: { inlines: Piece[] }) {
  const renderText = use(RenderTextContext);
  function draw(piece: Piece) {
    if (piece.kind === 'text') return renderText(piece);
    return piece.kind === 'formula' ? (
      <Formula key={piece.tex} tex={piece.tex} alone={piece.alone} />
    ) : (
      <PaperImage key={piece.id} id={piece.id} description={piece.description} />
    );
  }
  return inlines.map((piece) =>
    piece.underline ? (
      <u key={piece.start} className="decoration-1 underline-offset-[0.3em]">
        {draw(piece)}
      </u>
    ) : (
      <Fragment key={piece.start}>{draw(piece)}</Fragment>
    ),
  );
}
