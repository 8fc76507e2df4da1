import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { splitAnswer } from './morphemes.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/cases/${name}`, 'utf8');
const wordsOf = async (answer: string) => (await splitAnswer(answer)).map(({ text }) => text.replace(/[\s“”"]/g, ''));

test.each([
  '문제가 있다 |그래서 고쳐야 한다',
  '사람마다 다르다 |그보다 큰 차이는 없다',
  '값이 싸다 |그러나 질이 나쁘다',
  '왜 그럴까 |이유는 단순하다',
  '캐나다 정부는 바다 건너 모두 다 보냈다.',
  '문제가 있다 해도 하다 보면 나아진다.',
])('finds where stops were left out of %j', async (marked) => {
  const found = await splitAnswer(marked.replaceAll('|', ''));
  expect(found.map(({ text }) => text)).toEqual(marked.split('|').map((part) => part.trim()));
});

test.each(['a-wrapped.txt', 'a-mismatch.txt'])('%s has the sentences of the clean answer', async (name) => {
  const clean = await wordsOf(fixture('a-base.txt'));
  expect(clean).toHaveLength(5);
  expect(await wordsOf(fixture(name))).toEqual(clean);
});

test.each([20, 25, 33, 40, 60, 80])('an answer cut every %i characters is still one paragraph', async (width) => {
  const clean = fixture('a-base.txt');
  const wrapped = (clean.match(new RegExp(`.{1,${width}}`, 'g')) ?? []).map((line) => line.trim()).join('\n');
  expect(await wordsOf(wrapped)).toEqual(await wordsOf(clean));
  expect((await splitAnswer(wrapped)).at(-1)?.paragraph).toBe(0);
});

test('paragraphs stay paragraphs', async () => {
  const answer = fixture('a-base.txt').replace(' 반면', '\n반면').replace(' 따라서', '\n\n따라서');
  expect((await splitAnswer(answer)).map(({ paragraph }) => paragraph)).toEqual([0, 0, 1, 1, 2]);
});
