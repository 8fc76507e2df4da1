import { MARK_CENTRES, MARK_SIDE, PAGE, type Point } from '../contract/answer-sheet.ts';
import type { FoundCode } from './find-codes.ts';
import { hasBothCodes } from './find-codes.ts';
import { distance, fitPerspective, type Pair, type Perspective, project } from './perspective.ts';
import { blotsOf, inkOf, type Picture } from './raster.ts';

/** How far a code's corner or a mark may lie from where the fit puts it. */
const TOLERANCE_MM = 2;
const TRIED_PER_CORNER = 3;
/** A smaller sheet is more likely one that lies behind the sheet that was meant. */
const LEAST_SHARE_OF_PICTURE = 0.2;

function findMarks(picture: Picture, pixelsPerMm: number): Point[] {
  const side = MARK_SIDE * pixelsPerMm;
  return blotsOf(inkOf(picture, Math.ceil(side * 2.5), 0.55), (side * 0.5) ** 2)
    .filter(({ area, solidity, stretch }) => area < (side * 2) ** 2 && solidity > 0.85 && stretch < 1.8)
    .map(({ x, y }) => [x, y]);
}

/** Every way to take one option, or none, from each list. */
const choicesFrom = <Option>(lists: Option[][]) =>
  lists.reduce<Option[][]>(
    (choices, options) => choices.flatMap((chosen) => [chosen, ...options.map((option) => [...chosen, option])]),
    [[]],
  );

function areaOf(corners: Point[]): number {
  const twice = corners.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length] ?? [x, y];
    return sum + x * nextY - nextX * y;
  }, 0);
  return twice / 2;
}

/**
 * Where the sheet with these codes lies, as the way from its millimetres to the picture's pixels. Null unless its corner
 * marks agree with the codes: all four, or three if both codes were read.
 */
export function locateSheet(picture: Picture, codes: FoundCode[]): Perspective | null {
  const known = codes.flatMap(({ corners }) => corners);
  const rough = fitPerspective(known, { flat: true });
  const roughArea = areaOf(MARK_CENTRES.map((centre) => project(rough, centre)));
  const pixelsPerMm = Math.sqrt(roughArea / areaOf([...MARK_CENTRES]));
  if (!(pixelsPerMm > 1)) return null;

  const marks = findMarks(picture, pixelsPerMm);
  const options = MARK_CENTRES.map((centre) => {
    const expected = project(rough, centre);
    return marks
      .filter((mark) => distance(mark, expected) < (PAGE.width / 2) * pixelsPerMm)
      .toSorted((a, b) => distance(a, expected) - distance(b, expected))
      .slice(0, TRIED_PER_CORNER)
      .map((mark): Pair => [centre, mark]);
  });
  const [best] = choicesFrom(options)
    .filter((chosen) => chosen.length >= (hasBothCodes(codes) ? 3 : 4))
    .map((chosen) => {
      const fit = fitPerspective(chosen.length === 4 ? chosen : [...chosen, ...known]);
      const misses = [...chosen, ...known].map(([from, to]) => distance(project(fit, from), to) / pixelsPerMm);
      return { fit, marks: chosen.length, miss: Math.max(...misses) };
    })
    .filter(({ miss }) => miss < TOLERANCE_MM)
    .toSorted((a, b) => b.marks - a.marks || a.miss - b.miss);
  if (!best) return null;
  const area = areaOf(MARK_CENTRES.map((centre) => project(best.fit, centre)));
  return area >= LEAST_SHARE_OF_PICTURE * picture.width * picture.height ? best.fit : null;
}
