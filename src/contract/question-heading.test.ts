import { expect, test } from 'vitest';
import { questionHeading, questionLabel } from './question-heading.ts';

test.each([
  ['공감의 한계', '문제 3', '문제 3 공감의 한계'],
  ['문제 2-1', '문제 2-1', '문제 2-1'],
  ['[문항 2] 공감의 한계', '문항 2', '문항 2 공감의 한계'],
  ['문제 3. 공감의 한계', '문제 3', '문제 3 공감의 한계'],
  ['문제 1-(2)', '문제 1-(2)', '문제 1-(2)'],
  ['2번 문제: 요약', '2번 문제', '2번 문제 요약'],
  ['문제 Ⅱ', '문제 Ⅱ', '문제 Ⅱ'],
  ['문제 해결의 두 방식', '문제 3', '문제 3 문제 해결의 두 방식'],
  ['문제 3가지의 원인', '문제 3', '문제 3 문제 3가지의 원인'],
])('the third question, titled %s, is %s', (title, label, heading) => {
  expect(questionLabel(3, title)).toBe(label);
  expect(questionHeading(3, title)).toBe(heading);
});
