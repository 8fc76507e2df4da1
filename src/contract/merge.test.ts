import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differences, merge } from './merge.ts';

const SEEDED = { seed: 13, numRuns: 300 };
const row = (id, text = id) => ({ id, text });

test.each([
  ['different fields', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 3 }, { a: 2, b: 3 }],
  ['a removed field', { a: 1, b: 1 }, { b: 1 }, { a: 1, b: 3 }, { b: 3 }],
  ['the same change', { a: 1 }, { a: 2 }, { a: 2 }, { a: 2 }],
  ['edits far apart', '하나 둘 셋 넷', '첫째 둘 셋 넷', '하나 둘 셋 넷 다섯', '첫째 둘 셋 넷 다섯'],
  ['typing that went on', '하나.', '하나. 둘. 셋.', '하나. 둘.', '하나. 둘. 셋.'],
  ['a removed and an edited row', [row('a'), row('b')], [row('b')], [row('a'), row('b', 'x')], [row('b', 'x')]],
  [
    'a moved and an added row',
    [row('a'), row('b')],
    [row('b'), row('a')],
    [row('a'), row('b'), row('c')],
    [row('b'), row('c'), row('a')],
  ],
])('merges %s', (_, base, mine, theirs, value) => {
  expect(merge(base, mine, theirs)).toEqual({ value, overlaps: [] });
});

test.each([
  ['one number', { a: 1 }, { a: 2 }, { a: 3 }, ['a']],
  ['neighbouring words', '이것은 옳다 본다', '저것은 옳다 본다', '이것은 그르다 본다', []],
  ['two endings', '하나.', '하나. 둘.', '하나. 셋.', []],
  ['a row that one removed and one edited', [row('a')], [], [row('a', 'x')], [0]],
  ['a list without ids', ['a'], ['a', 'b'], ['a', 'c'], []],
  ['what differs when the base is unknown', undefined, { a: 1, b: 1 }, { a: 1, b: 2 }, ['b']],
])('an overlap in %s is named, and either side can stand', (_, base, mine, theirs, path) => {
  expect(merge(base, mine, theirs, 'mine')).toMatchObject({ value: mine, overlaps: [{ path }] });
  expect(merge(base, mine, theirs, 'theirs').value).toEqual(theirs);
});

test('choosing a side for an overlap keeps the rest of both', () => {
  expect(merge('가 나 다 라 마', '갸 나 댜 라 마', '가 나 더 라 머', 'theirs').value).toBe('갸 나 더 라 머');
});

// Every word is unique and tells who wrote it, so a lost, doubled or revived one shows.
const edits = fc.array(fc.constantFrom('keep', 'keep', 'keep', 'keep', 'drop', 'change', 'add'), {
  minLength: 8,
  maxLength: 8,
});
const edited = (who, steps) =>
  steps.flatMap((step, at) => {
    const [old, fresh] = [`b${at}.`, `${who}${at}.`];
    return { keep: [old], drop: [], change: [fresh], add: [old, fresh] }[step];
  });
const BASE = edited('b', Array(8).fill('keep'));

test.each([
  ['text', (words) => words.join(' '), (text) => text.split(/\s+/).filter(Boolean)],
  ['rows', (words) => words.map((word) => row(word)), (rows) => rows.map(({ id }) => id)],
])('a clean merge of %s holds what either side added, once, and nothing that either removed', (_, write, read) => {
  let clean = 0;
  fc.assert(
    fc.property(edits, edits, (mySteps, theirSteps) => {
      const [mine, theirs] = [edited('m', mySteps), edited('t', theirSteps)];
      const { value, overlaps } = merge(write(BASE), write(mine), write(theirs));
      expect(merge(write(BASE), write(theirs), write(mine)).overlaps.length).toBe(overlaps.length);
      if (overlaps.length > 0) return;
      clean += 1;
      const standing = [...new Set([...mine, ...theirs])].filter(
        (word) => !BASE.includes(word) || (mine.includes(word) && theirs.includes(word)),
      );
      expect(read(value).toSorted()).toEqual(standing.toSorted());
    }),
    SEEDED,
  );
  expect(clean).toBeGreaterThan(10);
});

test('a side that changed nothing gives way, whatever the values', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (base, changed) => {
      for (const merged of [merge(base, base, changed), merge(base, changed, base), merge(base, changed, changed)]) {
        expect([differences(merged.value, changed), merged.overlaps]).toEqual([[], []]);
      }
    }),
    SEEDED,
  );
});

test('differences name the smallest places', () => {
  expect(differences({ n: 1, rows: [row('a'), row('b')] }, { n: 1, rows: [row('a', 'x')] })).toEqual([
    { path: ['rows', 0, 'text'], mine: 'a', theirs: 'x' },
    { path: ['rows', 1], mine: row('b'), theirs: undefined },
  ]);
});
