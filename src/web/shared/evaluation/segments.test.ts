import fc from 'fast-check';
import { expect, test } from 'vitest';
import { segmentText } from './segments.ts';

const spanOf = (text, start, end) => ({ start, end, quote: text.slice(start, end) });
const outline = (text, ranges) =>
  segmentText(text, ranges).map((segment) => [segment.text, ...segment.ranges.map(({ quote }) => quote)]);

test('a text with no ranges is one segment, and an empty text none', () => {
  expect(outline('자유와 평등', [])).toEqual([['자유와 평등']]);
  expect(outline('', [])).toEqual([]);
});

test('overlapping ranges share a segment, narrowest first', () => {
  const text = '가나다라마바';
  expect(outline(text, [spanOf(text, 0, 4), spanOf(text, 3, 5)])).toEqual([
    ['가나다', '가나다라'],
    ['라', '라마', '가나다라'],
    ['마', '라마'],
    ['바'],
  ]);
});

test('the second of two equal words is marked alone, after an emoji and a line break', () => {
  const text = '근거😀\n둘째 근거';
  expect(outline(text, [spanOf(text, 8, 10)])).toEqual([['근거😀\n둘째 '], ['근거', '근거']]);
});

test('a range that is empty, outside the text or quotes other words marks nothing', () => {
  const ranges = [
    { start: 1, end: 1, quote: '' },
    { start: 2, end: 9, quote: '다' },
    { start: -1, end: 3, quote: '다' },
    { start: 0, end: 2, quote: '나다' },
  ];
  expect(outline('가나다', ranges)).toEqual([['가나다']]);
});

test('a formula is never cut, and takes the ranges that touch it', () => {
  const text = '곧 $$x=2$$ 이다';
  const segments = segmentText(text, [spanOf(text, 6, 7)], [spanOf(text, 2, 9)]);
  expect(segments.map(({ text, ranges }) => [text, ranges.length])).toEqual([
    ['곧 ', 0],
    ['$$x=2$$', 1],
    [' 이다', 0],
  ]);
});

test('the segments spell the text, and those under a range spell its quote', () => {
  const pairs = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 12 });
  const property = fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), pairs, (text, picks) => {
    const ranges = picks.map(([a, b]) => {
      const start = a % text.length;
      return spanOf(text, start, start + 1 + (b % (text.length - start)));
    });
    const segments = segmentText(text, ranges);
    const spelt = (some) => some.map((segment) => segment.text).join('');
    expect(spelt(segments)).toBe(text);
    for (const range of ranges) {
      expect(spelt(segments.filter((segment) => segment.ranges.includes(range)))).toBe(range.quote);
    }
  });
  fc.assert(property, { seed: 7 });
});
