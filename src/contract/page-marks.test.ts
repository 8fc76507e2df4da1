import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GRID, packPoints, stroke, unpackPoints } from './page-marks.ts';

test('any points pack into a valid stroke, and come back on the page within half a step', () => {
  const place = fc.double({ min: -500, max: 5000, noNaN: true });
  const point = fc.record({ x: place, y: place, pressure: fc.double({ min: 0, max: 1, noNaN: true }) });
  const onPage = (value: number) => Math.min(GRID, Math.max(0, value));
  fc.assert(
    fc.property(fc.array(point, { minLength: 1 }), (drawn) => {
      const { points } = stroke.parse({ id: 'a', photo_id: 1, tool: 'pen', points: packPoints(drawn) });
      const read = unpackPoints(points);
      expect(read).toHaveLength(drawn.length);
      for (const [index, { x, y, pressure }] of drawn.entries()) {
        expect(Math.abs(read[index].x - onPage(x))).toBeLessThanOrEqual(0.5);
        expect(Math.abs(read[index].y - onPage(y))).toBeLessThanOrEqual(0.5);
        expect(Math.abs(read[index].pressure - pressure)).toBeLessThan(0.008);
      }
    }),
    { seed: 1 },
  );
});
