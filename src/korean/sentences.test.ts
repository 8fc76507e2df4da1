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
  '그는 “사유화"를 든다. |나는 “감시”를 든다.',
  "그는 ”옳다. 가자.“라고 했다. |나는 ‘감시'를 든다. |그도 ‘규제’를 든다.",
  '“닫지 않았다. |그리고 “감시”를 든다.',
  '(가에서 그렇다. |반면 (나)는 다르다.',
  '공유지의 비극\n|공유지는 누구나 쓸 수 있어 쉽게 황폐해지므로 국가가 나서서 관리해야 한다.',
  '국가의 규제를\n해법으로 든다.',
  '- 공유 자원이 고갈되는 원인을 분석함\n|- 국가의 규제와 주민의 자치를 비교함',
  '공유지는 누구나 쓸 수 있어 쉽게 황폐해진다\n|그래서 국가가 나서서 관리해야 한다',
  '문제가 있다 해도 바다 건너 간다.',
  '제목\n\n|첫 문장이다.',
  '1. J. S. 밀은 자유를 말했다.',
  '“닫지 않은 따옴표다. |다음 문장이다.',
  '그는 ＂늦었다. 가자.＂라고 했다. |《왜인가? 묻는다》를 읽었다.',
  '개인이 자기 이익만 좇으면 공유\n 자원이 고갈된다고 보고 국가의\n 규제를 해법으로 든다.',
  '개인이 자기 이익만 좇으면 공유\n\n자원이 고갈된다고 보고 국가의 규\n\n제나 사유화를 해법으로 드는 글이\n\n있다. |나는 반대한다.',
  '공유지는 누구나 쓸 수 있어 쉽게 황폐해짐\n\n|그래서 국가가 나서서 관리해야 함\n\n|나는 반대한다.',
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
