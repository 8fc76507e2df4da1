import { expect, test } from 'vitest';
import { erase, mergeNotes, paint } from './note-edits.ts';

const passage = { key: '가', content: '가나다라마바사' };
const at = (start: number, end: number) => ({ passage: '가', start, end, quote: passage.content.slice(start, end) });

test('painting joins what it touches, and erasing keeps both sides', () => {
  expect(paint([at(0, 2), at(6, 7)], passage, { start: 2, end: 4 })).toEqual([at(6, 7), at(0, 4)]);
  expect(erase([at(0, 5)], passage, { start: 1, end: 3 })).toEqual([at(0, 1), at(3, 5)]);
  expect(erase([at(0, 5)], { ...passage, key: '나' }, { start: 0, end: 5 })).toEqual([at(0, 5)]);
});

test('a merge keeps what either side added, and drops what either side erased', () => {
  const base = { outline: '서론', highlights: [at(0, 1), at(2, 3)] };
  const ours = { outline: '서론\n본론', highlights: [at(2, 3), at(4, 5)] };
  const theirs = { outline: '서론\n결론', highlights: [at(0, 1), at(6, 7)] };
  expect(mergeNotes(base, ours, theirs)).toEqual({ outline: '서론\n본론\n결론', highlights: [at(6, 7), at(4, 5)] });
  expect(mergeNotes(base, base, theirs)).toEqual(theirs);
  expect(mergeNotes(base, ours, base)).toEqual(ours);
});
