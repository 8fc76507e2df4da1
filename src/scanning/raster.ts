/** Four bytes a pixel: red, green, blue and one that is ignored. */
export interface Picture {
  data: Uint8Array;
  width: number;
  height: number;
}

/** One byte a pixel, 1 where there is ink. */
export interface Mask {
  ink: Uint8Array;
  width: number;
  height: number;
}

/**
 * Ink is what is darker than `share` of the brightest pixel in its square of `block` pixels, so that grey paper and
 * shadows are none. A block must be wider than anything that is to count as ink.
 */
export function inkOf({ data, width, height }: Picture, block: number, share: number): Mask {
  const ink = new Uint8Array(width * height);
  for (let at = 0; at < ink.length; at++) {
    ink[at] = ((data[at * 4] ?? 0) + 2 * (data[at * 4 + 1] ?? 0) + (data[at * 4 + 2] ?? 0)) >> 2;
  }
  for (let top = 0; top < height; top += block) {
    const end = Math.min(top + block, height) * width;
    for (let left = 0; left < width; left += block) {
      const across = Math.min(block, width - left);
      let paper = 0;
      for (let row = top * width + left; row < end; row += width) {
        for (let at = row; at < row + across; at++) paper = Math.max(paper, ink[at] ?? 0);
      }
      const darkest = paper * share;
      for (let row = top * width + left; row < end; row += width) {
        for (let at = row; at < row + across; at++) ink[at] = (ink[at] ?? 0) < darkest ? 1 : 0;
      }
    }
  }
  return { ink, width, height };
}

export interface Blot {
  x: number;
  y: number;
  area: number;
  /** 1 for a filled parallelogram, and less for anything hollow or straggling. */
  solidity: number;
  /** About its length over its width. */
  stretch: number;
}

/** Each connected patch of ink of at least `leastArea` pixels. */
export function blotsOf({ ink, width }: Mask, leastArea: number): Blot[] {
  const left = ink.slice();
  const blots: Blot[] = [];
  const pending: number[] = [];
  const visit = (at: number) => {
    if (!left[at]) return;
    left[at] = 0;
    pending.push(at);
  };
  for (let start = left.indexOf(1); start >= 0; start = left.indexOf(1, start)) {
    let [area, sumX, sumY, sumXX, sumYY, sumXY] = [0, 0, 0, 0, 0, 0];
    visit(start);
    for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
      const x = at % width;
      const y = (at - x) / width;
      area += 1;
      sumX += x;
      sumY += y;
      sumXX += x * x;
      sumYY += y * y;
      sumXY += x * y;
      if (x > 0) visit(at - 1);
      if (x < width - 1) visit(at + 1);
      if (y > 0) visit(at - width);
      if (at + width < left.length) visit(at + width);
    }
    if (area < leastArea) continue;
    const [x, y] = [sumX / area, sumY / area];
    const [xx, yy, xy] = [sumXX / area - x * x, sumYY / area - y * y, sumXY / area - x * y];
    const spread = Math.sqrt(xx * yy - xy * xy);
    blots.push({ x: x + 0.5, y: y + 0.5, area, solidity: area / (12 * spread), stretch: (xx + yy) / spread - 1 });
  }
  return blots;
}
