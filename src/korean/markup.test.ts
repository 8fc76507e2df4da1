import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMarkup, plainText } from './markup.ts';

const inlinesOf = (source: string) =>
  parseMarkup(source).flatMap((block) =>
    block.kind === 'text' ? block.inlines : [block.header, ...block.rows].flat().flatMap((cell) => cell.inlines),
  );

describe('parseMarkup', () => {
  it.each([
    '<가>와 <나>를 비교하시오.',
    '(가)~(다)와 (라)~(마)',
    '*주석: 뜻풀이 * **둘**',
    '<script>alert(1)</script> &amp;',
    '  들여 쓴 첫 연\n\n\n둘째 연',
    '닫지 않은 <u>밑줄',
    '열지 않은 밑줄</u>',
    '$5와 $$6',
    '![그림](https://example.com/a.png)',
    '|x|\n|y|',
  ])('shows %j as typed', (text) => {
    expect(inlinesOf(text)).toEqual([{ kind: 'text', start: 0, text, underline: false }]);
  });

  it('underlines across lines, from the nearest opening tag', () => {
    expect(inlinesOf('<u>㉠ <u>첫 줄\n둘째 줄</u>이다').map(({ text, underline }) => [text, underline])).toEqual([
      ['<u>㉠ ', false],
      ['첫 줄\n둘째 줄', true],
      ['이다', false],
    ]);
  });

  it('reads a table between paragraphs, with empty, underlined and escaped cells', () => {
    const source = '앞\n\n| 연도 | 값 |\n|:--|--:|\n| | <u>3</u> |\n| a\\|b | 4 | 5 |\n\n뒤';
    expect(parseMarkup(source).map((block) => block.kind)).toEqual(['text', 'table', 'text']);
    expect(plainText(source)).toBe('앞\n연도\t값\n\t3\na|b\t4\t5\n뒤');
  });

  it('reads formulas and images in text, underlines and cells', () => {
    const source = '<u>값 $$x^2$$</u> ![그래프](image:a-1)\n$$y$$\n| $$P(A|B)$$ | 나 |\n|-|-|';
    expect(inlinesOf(source).filter(({ kind }) => kind !== 'text')).toMatchObject([
      { tex: 'x^2', underline: true, alone: false },
      { id: 'a-1', description: '그래프' },
      { tex: 'y', alone: true },
      { tex: 'P(A|B)', alone: false },
    ]);
    expect(plainText(source)).toBe('값 x^2 [그래프]\ny\nP(A|B)\t나');
  });

  it('gives no block for blank text', () => {
    expect(parseMarkup(' \n\n')).toEqual([]);
  });

  it('loses no syllable, and every offset points at its text', () => {
    const piece = fc.constantFrom('가', '나', ' ', '\n', '|', '<u>', '</u>', '\n|가|나|\n', '\n|가|\n|---|\n', '😀');
    const syllables = (text: string) => text.replace(/[^가나]/g, '');
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 30 }), (source) => {
        expect(syllables(plainText(source))).toBe(syllables(source));
        for (const { start, text } of inlinesOf(source)) expect(source.slice(start, start + text.length)).toBe(text);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
