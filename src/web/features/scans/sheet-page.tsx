import { encode } from 'uqr';
import {
  CODE_CORNERS,
  CODE_SIDE,
  type CodePlace,
  GRID,
  MARK_CENTRES,
  MARK_SIDE,
  PAGE,
  type SheetCode,
  type SheetStyle,
  writeSheetCode,
} from '../../../contract/answer-sheet.ts';
import type { SheetOwner } from '../../../contract/calls/scans.ts';
import './answer-sheets.css';

/** Dark enough for a black and white printer, and unlike both a student's pen and a teacher's. */
const LINE_COLOUR = '#7fa58c';
const ROWS_A_COUNT = 5;
const WIDTH = GRID.columns * GRID.cell;

const upTo = (last: number) => Array.from({ length: last + 1 }, (_, index) => index);

function Code(code: SheetCode) {
  const { size, data } = encode(writeSheetCode(code), { ecc: 'Q', border: 0 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <path
      transform={`translate(${CODE_CORNERS[code.place].join(' ')}) scale(${CODE_SIDE / size})`}
      d={squares.join('')}
    />
  );
}

function linesOf(style: SheetStyle, rows: number): string {
  const across = (style === 'blank' ? [0, rows] : upTo(rows)).map((row) => `M0 ${row * GRID.cell}h${WIDTH}`);
  const down = style === 'grid' ? upTo(GRID.columns) : [0, GRID.columns];
  return [...across, ...down.map((column) => `M${column * GRID.cell} 0v${rows * GRID.cell}`)].join('');
}

export interface SheetPageProps {
  title: string;
  token: string;
  style: SheetStyle;
  rows: number;
  /** A spare sheet has none. */
  owner?: { student: SheetOwner; question: string; page: number; pages: number };
}

/** One side of A4. All that says whose it is stays outside `BODY`, which alone a model is sent. */
export function SheetPage({ title, token, style, rows, owner }: SheetPageProps) {
  const cellsBefore = ((owner?.page ?? 1) - 1) * GRID.rows * GRID.columns;
  const counted = style === 'grid' && owner ? upTo(rows).filter((row) => row > 0 && row % ROWS_A_COUNT === 0) : [];
  return (
    <article className="answer-sheet text-[9.5pt] text-ink">
      <svg aria-hidden viewBox={`0 0 ${PAGE.width} ${PAGE.height}`}>
        {MARK_CENTRES.map(([x, y]) => (
          <rect key={`${x} ${y}`} x={x - MARK_SIDE / 2} y={y - MARK_SIDE / 2} width={MARK_SIDE} height={MARK_SIDE} />
        ))}
        {(['head', 'foot'] satisfies CodePlace[]).map((place) => (
          <Code key={place} token={token} style={style} place={place} />
        ))}
        <g transform={`translate(${GRID.left} ${GRID.top})`}>
          <path d={linesOf(style, rows)} stroke={LINE_COLOUR} strokeWidth={0.2} />
          {counted.map((row) => (
            <text key={row} x={WIDTH + 1.5} y={row * GRID.cell} fontSize={2.4} fill="#555">
              {cellsBefore + row * GRID.columns}
            </text>
          ))}
        </g>
      </svg>
      <header className="absolute top-[17mm] left-[20mm] h-[26mm] w-[145mm] overflow-hidden leading-[8.5mm] *:truncate">
        <p>{title}</p>
        {owner ? (
          <>
            <p>
              <strong className="mr-[3mm] text-[15pt]">{owner.student.name}</strong>{' '}
              {[owner.student.class_name, owner.student.identity_number].filter(Boolean).join(' · ')}
            </p>
            <p>
              {owner.question} · {owner.page} / {owner.pages}쪽
            </p>
          </>
        ) : (
          <p className="mt-[6mm] flex gap-[5mm] *:border-b">
            <span className="flex-[3]">이름</span>
            <span className="flex-[3]">학번</span>
            <span className="flex-[2]">문제 번호</span>
            <span className="flex-1">쪽</span>
          </p>
        )}
      </header>
      <p className="absolute top-[270mm] left-[45mm] w-[140mm] text-[8pt] text-ink-soft leading-[5mm]">
        {owner ? '자기 이름이 적힌 답안지인지 확인하세요.' : '예비 답안지입니다. 이름과 문제 번호를 꼭 적으세요.'} 검은
        펜이나 진한 연필로 테두리 안에 쓰고, 네 귀퉁이의 검은 네모와 QR 코드는 가리지 마세요.
      </p>
    </article>
  );
}
