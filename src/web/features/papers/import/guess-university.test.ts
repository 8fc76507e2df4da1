import { expect, test } from 'vitest';
import { guessUniversity } from './guess-university.ts';

const UNIVERSITIES = ['건국대학교', '서울대학교', '서울시립대학교', '이화여자대학교'].map((name) => ({ name }));

test.each([
  ['2026학년도 건 국 대 학 교 논술', '건국대학교'],
  ['이화여대 모의 논술. 건국대 교수의 글', '이화여자대학교'],
  ['서울시립대_인문.hwp'.normalize('NFD'), '서울시립대학교'],
  ['출처: 서울대학교 출판문화원', undefined],
])('%s', (text, name) => {
  expect(guessUniversity(text, UNIVERSITIES)?.name).toBe(name);
});
