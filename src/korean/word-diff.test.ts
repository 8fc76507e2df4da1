import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countWords, diffWords } from './word-diff.ts';

const without = (changes, kind) => changes.flatMap((change) => (change.kind === kind ? [] : change.text)).join('');

test('a changed phrase is one removal and one addition of whole words', () => {
  const { changes } = diffWords('자유는 아주 중요하다. 끝.', '자유는 매우 소중하다. 끝.');
  expect(changes).toEqual([
    { kind: 'kept', text: '자유는 ' },
    { kind: 'removed', text: '아주 중요하다. ' },
    { kind: 'added', text: '매우 소중하다. ' },
    { kind: 'kept', text: '끝.' },
  ]);
  expect(countWords(changes, 'added')).toBe(2);
});

test('a new paragraph changes no word', () => {
  const { changes } = diffWords('하나다. 둘이다.', '하나다.\n둘이다.');
  expect(changes).toContainEqual({ kind: 'added', text: '\n' });
  expect(countWords(changes, 'added') + countWords(changes, 'removed')).toBe(0);
});

test('both texts can be read back from the changes, and a text differs from itself in nothing', () => {
  const text = fc.string({ unit: fc.constantFrom('가', '나', '다.', '?', ' ', '\n', '😀', '\u00a0'), maxLength: 40 });
  const property = fc.property(text, text, (before, after) => {
    const { changes } = diffWords(before, after);
    expect([without(changes, 'added'), without(changes, 'removed')]).toEqual([before, after]);
    expect(changes.filter((change, at) => !change.text || change.kind === changes[at - 1]?.kind)).toEqual([]);
    expect(diffWords(before, before).changes.filter(({ kind }) => kind !== 'kept')).toEqual([]);
  });
  fc.assert(property, { seed: 7 });
});

test.each([
  ['sentence', (index) => `${index}${index % 10 ? ' ' : '. '}`],
  ['text', (index) => `${index}. `],
])('the longest answer in reverse order is compared by %s', (unit, word) => {
  const words = Array.from({ length: 3_400 }, (_, index) => word(index));
  const [before, after] = [words.join(''), words.toReversed().join('')];
  const diff = diffWords(before, after);
  expect(diff.unit).toBe(unit);
  expect([without(diff.changes, 'added'), without(diff.changes, 'removed')]).toEqual([before, after]);
});
