// What a teacher draws and pins on an answer's photos. Places are whole numbers from 0 to GRID across and down the
// image as it is stored, so they hold at any size and the image itself is never changed.
import * as z from 'zod';
import { id, wholeNumber } from './common.ts';
import { LIMITS } from './limits.ts';

export const GRID = 4095;

export interface InkPoint {
  x: number;
  y: number;
  /** From 0 to 1. */
  pressure: number;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const POINT_LENGTH = 5;

export const onGrid = (value: number) => Math.min(GRID, Math.max(0, Math.round(value)));

const twoDigits = (value: number) => DIGITS.charAt(value >> 6) + DIGITS.charAt(value & 63);

/** Five base64url digits a point: two for x, two for y, one for pressure. Every autosave carries all of them. */
export const packPoints = (points: readonly InkPoint[]) =>
  points
    .map(({ x, y, pressure }) => twoDigits(onGrid(x)) + twoDigits(onGrid(y)) + DIGITS.charAt(Math.round(pressure * 63)))
    .join('');

export const unpackPoints = (packed: string): InkPoint[] =>
  Array.from({ length: packed.length / POINT_LENGTH }, (_, index) => {
    const digit = (place: number) => DIGITS.indexOf(packed.charAt(index * POINT_LENGTH + place));
    return { x: digit(0) * 64 + digit(1), y: digit(2) * 64 + digit(3), pressure: digit(4) / 63 };
  });

const markId = z.string().min(1).max(64);

/** Never changed once drawn, so two people's strokes always merge. */
export const stroke = z.object({
  id: markId,
  photo_id: id,
  tool: z.enum(['pen', 'highlighter']),
  points: z
    .string()
    .max(LIMITS.pointsPerStroke * POINT_LENGTH, '획 하나가 너무 깁니다.')
    .regex(/^(?:[\w-]{5})+$/, '획의 좌표를 읽을 수 없습니다.'),
});
export type Stroke = z.output<typeof stroke>;

export const pin = z.object({
  id: markId,
  photo_id: id,
  x: wholeNumber(0, GRID),
  y: wholeNumber(0, GRID),
  text: z.string().max(LIMITS.annotationCharacters),
});
export type Pin = z.output<typeof pin>;

/** Their numbers are bounded by `pageMarksProblem` and not here, since two people's marks together must still open. */
export const pageMarks = z.object({ strokes: z.array(stroke).default([]), pins: z.array(pin).default([]) });
export type PageMarks = z.output<typeof pageMarks>;

const counted = (count: number) => count.toLocaleString('ko-KR');

export function pageMarksProblem({ strokes, pins }: PageMarks): string | null {
  const points = strokes.reduce((sum, { points }) => sum + points.length / POINT_LENGTH, 0);
  if (strokes.length > LIMITS.strokesPerAnswer) {
    return `한 답안에는 ${counted(LIMITS.strokesPerAnswer)}획까지 쓸 수 있습니다. 지우개로 일부를 지워주세요.`;
  }
  if (points > LIMITS.inkPointsPerAnswer)
    return '이 답안에 펜으로 쓴 양이 한도를 넘었습니다. 지우개로 일부를 지워주세요.';
  if (pins.length > LIMITS.pinsPerAnswer) return `메모는 한 답안에 ${LIMITS.pinsPerAnswer}개까지 붙일 수 있습니다.`;
  return null;
}

/** One order on every device, or a stroke put back by an undo would count as moved when two lists are merged. */
export const inIdOrder = <Mark extends { id: string }>(marks: readonly Mark[]) =>
  marks.toSorted((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));

export type NumberedPin = Pin & { number: number };

/** The pins on these pages, numbered in reading order. */
export const numberPins = (photos: readonly { id: number }[], pins: readonly Pin[]): NumberedPin[] =>
  photos
    .flatMap(({ id }) => pins.filter((pin) => pin.photo_id === id).sort((a, b) => a.y - b.y || a.x - b.x))
    .map((pin, index) => ({ ...pin, number: index + 1 }));

/** Marks on the pages say enough, so that an answer that has them needs no written corrections. */
export const hasPageMarks = ({ strokes, pins }: PageMarks) => strokes.length + pins.length > 0;
