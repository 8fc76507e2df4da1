import { expect, test } from 'vitest';
import { joinTexts } from './join-texts.ts';

test.each([
  // What both began from, this screen's text, the saved one, and the two joined.
  ['A', 'A B', 'A C', 'A C B'],
  ['첫 문장이다.', '첫 문장이다. 노트북이다.', '첫 문장이다. 전화기다.', '첫 문장이다. 전화기다. 노트북이다.'],
  ['', '같은 문장이다. 노트북이다.', '같은 문장이다. 전화기다.', '같은 문장이다. 전화기다. 노트북이다.'],
  [
    '서론이다.\n\n결론이다.',
    '서론이다.\n\n가.\n\n결론이다.',
    '서론이다.\n\n나.\n\n결론이다.',
    '서론이다.\n\n나.\n\n가.\n\n결론이다.',
  ],
  ['', '나는 반대한다.', '나는 찬성한다.', '나는 찬성한다.\n\n나는 반대한다.'],
  ['', '자유는 소중', '자유는 소', '자유는 소중'],
  ['지운 글', '', '지운 글과 더', '지운 글과 더'],
])('from %j, joins %j and %j', (base, mine, theirs, joined) => {
  expect(joinTexts(base, mine, theirs)).toBe(joined);
});
