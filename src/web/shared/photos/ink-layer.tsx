import { clsx } from 'clsx';
import { getStroke } from 'perfect-freehand';
import { memo } from 'react';
import type { Photo } from '../../../contract/calls/photos.ts';
import { GRID, type Stroke, unpackPoints } from '../../../contract/page-marks.ts';

type Size = Pick<Photo, 'width' | 'height'>;

/** A page's longer side in the drawing's units. On A4 the pen is then about 0.6 mm wide, and the highlighter 6 mm. */
const LONGER_SIDE = 2000;
export const INK_WIDTHS = { pen: 4.5, highlighter: 40 };

export function drawingSize({ width, height }: Size): Size {
  const scale = LONGER_SIDE / Math.max(width, height);
  return { width: width * scale, height: height * scale };
}

const pair = ([x = 0, y = 0]: number[]) => `${x.toFixed(1)} ${y.toFixed(1)}`;

const Ink = memo(function Ink({ tool, points, width, height }: Pick<Stroke, 'tool' | 'points'> & Size) {
  const line = unpackPoints(points).map(({ x, y, pressure }) => [(x / GRID) * width, (y / GRID) * height, pressure]);
  if (tool === 'highlighter') {
    return (
      <path
        data-ink={tool}
        d={`M${line.map(pair).join('L')}h0.1`}
        fill="none"
        stroke="#ffd400"
        strokeOpacity={0.35}
        strokeWidth={INK_WIDTHS.highlighter}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    );
  }
  // Little streamlining, which would round off the corners of Hangul.
  const options = { size: INK_WIDTHS.pen, thinning: 0.6, streamline: 0.2, simulatePressure: false, last: true };
  return <path data-ink={tool} d={`M${getStroke(line, options).map(pair).join('L')}Z`} className="fill-pen" />;
});

interface InkLayerProps {
  photo: Photo;
  /** Those of other pages are left out. */
  strokes: readonly Stroke[];
  className?: string;
}

/** Strokes over a page. It fills the nearest positioned box, which must be exactly the image's. */
export const InkLayer = memo(function InkLayer({ photo, strokes, className }: InkLayerProps) {
  const own = strokes.filter(({ photo_id }) => photo_id === photo.id);
  if (own.length === 0) return null;
  const size = drawingSize(photo);
  const inPen = (stroke: Stroke) => Number(stroke.tool === 'pen');
  return (
    <svg
      role="img"
      aria-label="선생님이 펜으로 쓴 첨삭"
      viewBox={`0 0 ${size.width} ${size.height}`}
      className={clsx('pointer-events-none absolute inset-0 size-full', className)}
    >
      {own
        .sort((a, b) => inPen(a) - inPen(b))
        .map(({ id, tool, points }) => (
          <Ink key={id} tool={tool} points={points} {...size} />
        ))}
    </svg>
  );
});
