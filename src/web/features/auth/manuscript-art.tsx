const CELL = 42;
const ROW_GAP = 26;
const COLUMNS = 11;
const LINES = [' 좋은 글은 한 번에', '쓰이지 않는다. 읽고,', '고치고, 다시 쓰는', '동안 생각이 자란다.'];

const rowTop = (row: number) => ROW_GAP + row * (CELL + ROW_GAP);

// On 원고지 the blank half of a comma's or a full stop's cell stands for the space after it.
const CELLS = LINES.flatMap((line, row) => {
  const characters = Array.from(line.replace(/([.,]) /g, '$1'));
  return Array.from({ length: COLUMNS }, (_, column) => ({
    x: column * CELL,
    y: rowTop(row),
    character: characters[column],
  }));
});

/** A decorative sheet of 원고지 with a teacher's red marks. */
export function ManuscriptArt() {
  return (
    <div aria-hidden className="flex flex-col items-center justify-center gap-10 border-l p-12 max-lg:hidden">
      <div className="w-full max-w-xl -rotate-1 rounded-sm border bg-surface px-10 pt-6 pb-5 shadow-raised">
        <svg
          aria-hidden="true"
          viewBox={`0 0 ${COLUMNS * CELL} ${rowTop(LINES.length) + 16}`}
          className="overflow-visible"
        >
          {CELLS.map(({ x, y, character }) => (
            <g key={`${x} ${y}`}>
              <rect x={x} y={y} width={CELL} height={CELL} className="fill-none stroke-line-strong" />
              <text
                x={x + (/[.,]/.test(character ?? '') ? 11 : CELL / 2)}
                y={y + 29}
                textAnchor="middle"
                fontSize={22}
                className="fill-ink"
              >
                {character}
              </text>
            </g>
          ))}
          <g className="fill-none stroke-pen" strokeWidth={2.2} strokeLinecap="round">
            <path d={`M166 ${rowTop(2) + 4}c40-16 170-14 208 2s14 40-30 44-150 4-178-10-8-34 30-42`} />
            <path d={`M128 ${rowTop(3) + 50}q7-6 14 0${'t14 0'.repeat(20)}`} />
          </g>
          <text
            x={COLUMNS * CELL - 40}
            y={rowTop(4) + 12}
            textAnchor="end"
            fontSize={16}
            className="fill-pen font-medium"
          >
            주장이 분명합니다. 이제 근거를 들어 볼까요?
          </text>
        </svg>
      </div>
      <div className="text-center">
        <p className="font-bold text-xl tracking-tight">쓰고, 첨삭받고, 다시 씁니다</p>
        <p className="mt-1.5 text-ink-muted">점수마다 근거가 보이는 대입 논술 연습</p>
      </div>
    </div>
  );
}
