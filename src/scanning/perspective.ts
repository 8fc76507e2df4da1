import type { Point } from '../contract/answer-sheet.ts';
import type { Picture } from './raster.ts';

/** Takes (x, y) to ((ax + by + c) / w, (dx + ey + f) / w), where w = gx + hy + 1. */
export type Perspective = readonly number[];
export type Pair = readonly [from: Point, to: Point];

export function project([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0]: Perspective, [x, y]: Point): Point {
  const w = g * x + h * y + 1;
  return [(a * x + b * y + c) / w, (d * x + e * y + f) / w];
}

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const dot = (a: number[], b: number[]) => a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);

/** The mix of `columns` that comes nearest to `target`, by Gram-Schmidt. */
function leastSquares([first, ...rest]: number[][], target: number[]): number[] {
  if (!first) return [];
  const shareOf = (column: number[]) => dot(column, first) / dot(first, first);
  const without = (column: number[]) => {
    const share = shareOf(column);
    return column.map((value, index) => value - share * (first[index] ?? 0));
  };
  const others = leastSquares(rest.map(without), without(target));
  return [shareOf(target) - dot(rest.map(shareOf), others), ...others];
}

/** From four pairs or more. A `flat` fit only turns, scales and shears, so it stays sound far from its points. */
export function fitPerspective(pairs: readonly Pair[], { flat = false } = {}): Perspective {
  const rows = pairs.flatMap(([[x, y], [u, v]]) => [
    [x, y, 1, 0, 0, 0, -u * x, -u * y],
    [0, 0, 0, x, y, 1, -v * x, -v * y],
  ]);
  const columns = Array.from({ length: flat ? 6 : 8 }, (_, index) => rows.map((row) => row[index] ?? 0));
  return leastSquares(
    columns,
    pairs.flatMap(([, to]) => to),
  );
}

/** Draws a picture whose pixel at (x, y) is the source's at `toSource` of (x, y) / `scale`. Beyond the source is white. */
export function redraw(source: Picture, toSource: Perspective, width: number, height: number, scale = 1): Picture {
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = toSource;
  const data = new Uint8Array(width * height * 4).fill(255);
  const from = source.data;
  const stride = source.width * 4;
  for (let row = 0, out = 0; row < height; row++) {
    const y = (row + 0.5) / scale;
    for (let column = 0; column < width; column++, out += 4) {
      const x = (column + 0.5) / scale;
      const w = 1 / (g * x + h * y + 1);
      const u = (a * x + b * y + c) * w - 0.5;
      const v = (d * x + e * y + f) * w - 0.5;
      if (!(u >= 0 && v >= 0 && u < source.width - 1 && v < source.height - 1)) continue;
      const right = ((u - (u | 0)) * 256) | 0;
      const down = ((v - (v | 0)) * 256) | 0;
      for (let channel = 0, at = (v | 0) * stride + (u | 0) * 4; channel < 3; channel++, at++) {
        const upper = (from[at] ?? 0) * (256 - right) + (from[at + 4] ?? 0) * right;
        const lower = (from[at + stride] ?? 0) * (256 - right) + (from[at + stride + 4] ?? 0) * right;
        data[out + channel] = (upper * (256 - down) + lower * down) >> 16;
      }
    }
  }
  return { data, width, height };
}
