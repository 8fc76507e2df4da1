import katex from 'katex';
import { expect, test } from 'vitest';
import { maths, readDrawing, rule, text } from '../../../tests/support/pdf.ts';

/** One line, in which `^{…}` is set small and high, and `_{…}` small and low. */
function typed(line: string, x = 50, y = 600) {
  let [left, drawing] = [x, ''];
  for (const [, sign, script, plain] of line.matchAll(/([_^])\{(.*?)\}|([^_^]+)/g)) {
    const size = plain ? 10 : 6.5;
    drawing += text(left, y + ({ '^': 4, _: -2 }[sign] ?? 0), plain ?? script, size);
    left += (plain ?? script).length * size;
  }
  return drawing;
}

test.each([
  ['넓이는 x^{2} + y^{2}이다', '넓이는 x² + y²이다'],
  ['CO_{2} 10^{-3} m^{3}', 'CO₂ 10⁻³ m³'],
  ['도서관^{1)}과 GDP^{2)}와 서고^{*}', '도서관1)과 GDP2)와 서고*'],
  ['정의^{justice}와 자유^{自由}, 21^{st}', '정의justice와 자유自由, 21st'],
  ['2 + 3 = 5이고 A/B는 3/4이다', '2 + 3 = 5이고 A/B는 3/4이다'],
])('%s stays text, with no warning', async (line, expected) => {
  expect(await readDrawing(typed(line))).toEqual({ text: expected, warnings: [] });
});

const rate =
  text(50, 600, '대출률 =') +
  text(115, 607, '빌린 책') +
  rule(108, 603, 162, 603) +
  text(110, 591, '가진 책들') +
  text(166, 600, '× 100');

test.each([
  ['scripts of letters', typed('값은 P_{t} = (1 + r)^{t-1}(나)'), '값은 $$P_{t} = (1 + r)^{t-1}$$(나)'],
  ['both scripts at once', typed('합 x_{i}') + text(80, 604, '2', 6.5), '합 $$x_{i}^{2}$$'],
  ['a script on a Korean word', typed('소득_{t}는'), '소득$${}_{t}$$는'],
  ['a fraction of words', rate, String.raw`대출률 $$= \frac{\text{빌린 책}}{\text{가진 책들}} × 100$$`],
  [
    'a fraction alone',
    typed('a^{2}', 200, 607) + rule(198, 603, 218, 603) + text(203, 592, 'b'),
    String.raw`$$\frac{a^{2}}{b}$$`,
  ],
  ['a root', text(50, 600, '값 √x+1') + rule(80, 610, 110, 610), String.raw`값 $$\sqrt{x+1}$$`],
  [
    'a maths font',
    text(50, 600, '식') + maths(70, 600, 'y=5%x') + text(100, 600, '에서'),
    String.raw`식 $$y=5\%x$$에서`,
  ],
])('%s becomes a formula, with a warning that names its place', async (_, drawing, expected) => {
  const { text, warnings } = await readDrawing(drawing);
  expect(text).toBe(expected);
  expect(() => katex.renderToString(text.split('$$')[1], { strict: 'ignore' })).not.toThrow();
  expect(warnings).toEqual([
    { message: expect.stringContaining('수식'), place: expect.stringMatching(/^1쪽, 제시문 \(가\), “.*\$\$/) },
  ]);
});

test.each([
  ['a phrase', ['책을 읽는 방', '글을 쓰는 방'], rule(80, 598, 100, 598), '책을 <u>읽는</u> 방\n글을 쓰는 방'],
  ['a heading', ['알림', '휴관'], rule(50, 598, 70, 598), '<u>알림</u>\n휴관'],
])('%s that is underlined above other words is no fraction', async (_, [over, under], underline, expected) => {
  expect(await readDrawing(text(50, 600, over) + underline + text(50, 587, under))).toEqual({
    text: expected,
    warnings: [],
  });
});
