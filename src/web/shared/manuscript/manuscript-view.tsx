import { clsx } from 'clsx';
import { memo, useDeferredValue, useMemo } from 'react';
import { layOutManuscript, MANUSCRIPT_COLUMNS, type ManuscriptLine } from '../../../korean/manuscript.ts';
import { formatNumber } from '../../ui/format.ts';
import './manuscript.css';

/** A 200자 sheet. */
const LINES_PER_SHEET = 10;
const COLUMNS = Array.from({ length: MANUSCRIPT_COLUMNS }, (_, column) => column);
/** Joins a line's cells into one string, so that an unchanged line is not drawn again. No cell holds a line break. */
const CELL_BREAK = '\n';
const LOW_MARK = /^[.,]$/;
const NARROW = /^[!-~]{2}$/;

interface ManuscriptViewProps {
  text: string;
  /** Whether the margin counts spaces, as the question's length rule may say. */
  countSpaces?: boolean;
  className?: string;
}

/** A text on 원고지. The squares are for the eye; a screen reader gets the text itself. */
export function ManuscriptView({ text, countSpaces = true, className }: ManuscriptViewProps) {
  const shown = useDeferredValue(text);
  const lines = useMemo(() => layOutManuscript(shown), [shown]);
  const countAt = (line?: ManuscriptLine) => line?.counts[countSpaces ? 'withSpaces' : 'withoutSpaces'];
  return (
    <figure aria-label="원고지" className={clsx('manuscript', className)}>
      <p className="sr-only whitespace-pre-wrap">{shown}</p>
      <Sheets
        lineCount={Math.max(1, Math.ceil(lines.length / LINES_PER_SHEET)) * LINES_PER_SHEET}
        lineAt={(index) => {
          const line = lines[index];
          if (!line?.cells.length) return {};
          return {
            cells: line.cells.map((cell) => cell.text.trim()).join(CELL_BREAK),
            hanging: line.hanging.map((cell) => cell.text).join(''),
            count: countAt(line),
          };
        }}
      />
      <figcaption className="mt-2 text-ink-muted text-xs">
        띄어쓰기 {countSpaces ? '포함' : '제외'} {formatNumber(countAt(lines.at(-1)) ?? 0)}자. 여백의 숫자는 그 줄까지
        쓴 글자 수로, 칸 수와 다를 수 있습니다.
      </figcaption>
    </figure>
  );
}

/** Empty 원고지 to print, with at least this many cells, numbered at every hundred. */
export function BlankManuscript({ cells, className }: { cells: number; className?: string }) {
  return (
    <div role="img" aria-label="빈 원고지" className={clsx('manuscript', className)}>
      <Sheets
        lineCount={Math.ceil(cells / MANUSCRIPT_COLUMNS)}
        lineAt={(index) => {
          const count = (index + 1) * MANUSCRIPT_COLUMNS;
          return count % 100 === 0 ? { count } : {};
        }}
      />
    </div>
  );
}

interface LineProps {
  cells?: string;
  hanging?: string;
  count?: number;
}

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);

function Sheets({ lineCount, lineAt }: { lineCount: number; lineAt: (index: number) => LineProps }) {
  return range(0, Math.ceil(lineCount / LINES_PER_SHEET)).map((sheet) => (
    <div key={sheet} aria-hidden className="manuscript-sheet">
      {range(sheet * LINES_PER_SHEET, Math.min(lineCount, (sheet + 1) * LINES_PER_SHEET)).map((index) => (
        <Line key={index} {...lineAt(index)} />
      ))}
    </div>
  ));
}

const shapeOf = (text: string) => (LOW_MARK.test(text) ? 'low' : NARROW.test(text) ? 'narrow' : undefined);

const Line = memo(function Line({ cells = '', hanging, count }: LineProps) {
  const texts = cells.split(CELL_BREAK);
  return (
    <div className="manuscript-line">
      <div className="manuscript-cells">
        {COLUMNS.map((column) => (
          <span key={column} data-shape={shapeOf(texts[column] ?? '')}>
            {texts[column]}
          </span>
        ))}
      </div>
      <div className="manuscript-margin">
        <span>{hanging}</span>
        <small>{count}</small>
      </div>
    </div>
  );
});
