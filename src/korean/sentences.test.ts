import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSentences } from './sentences.ts';

test.each([
  '비가 온다. |길이 젖는다.',
  '그는 "옳다."라고 말했다. |나는 웃었다.',
  '그는 “늦었다. 가자.” 하고 말했다.',
  '“늦었다.” |그는 일어섰다.',
  '물가가 3.5% 올랐다. |정말인가?! |그렇다.',
  '비가 온다.|길이 젖는다.',
  '문제가 있다 |그래서 고쳐야 한다',
  '문제가 있다 해도 바다 건너 간다.',
  '제목\n\n|첫 문장이다.',
  '1. J. S. 밀은 자유를 말했다.',
  '“닫지 않은 따옴표다. |다음 문장이다.',
  '옳은가?라는 물음이다.',
  '(가)는 찬성한다. |(나)는 반대한다.',
])('splits %j at the bars', (marked) => {
  const found = splitSentences(marked.replaceAll('|', '')).map((sentence) => sentence.text);
  expect(found).toEqual(marked.split('|').map((part) => part.trim()));
});

test('offsets point at the text, in order, and nothing but white space is lost', () => {
  const unit = fc.constantFrom(...'가다.?"“”() \n3😀', '한다 ', '라고');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60 }), (text) => {
      const sentences = splitSentences(text);
      for (const { start, end, text: own } of sentences) expect(text.slice(start, end)).toBe(own);
      expect(
        sentences
          .map((one) => one.text)
          .join('')
          .replace(/\s/g, ''),
      ).toBe(text.replace(/\s/g, ''));
    }),
    { seed: 1, numRuns: 500 },
  );
});
