import { describe, expect, it } from 'vitest';
import { lines, pdfOf, picture, rule, text } from '../../../tests/support/pdf.ts';
import { splitPaper } from '../paper/split-paper.ts';
import { readPdf } from './read-pdf.ts';

const wrap = (prose: string) => prose.match(/.{1,22} ?/g) ?? [];
const read = async (...pages: string[]) => splitPaper(await readPdf(pdfOf(pages)));

const FIRST =
  '마을 도서관은 책을 빌려주는 곳이면서 이웃이 만나는 곳이다. 아이들은 숙제를 하고 어른들은 신문을 읽는다. 문을 닫는 날이면 골목도 함께 조용해진다.';
const SECOND =
  '전자책이 늘면 건물에 드는 돈을 다른 데 쓸 수 있다. 멀리 사는 사람도 같은 책을 같은 날 읽는다. 다만 기계가 낯선 사람은 도움을 받아야 한다.';
const TASK = '[문제 1] (가)를 요약하시오.';

describe('readPdf', () => {
  it('mends wraps across pages and drops headers and page numbers', async () => {
    const rows = wrap(`${FIRST} ${SECOND}`);
    const page = (number: number, body: string[]) =>
      text(50, 770, '모의 논술') + lines(50, 600, body) + text(280, 30, `- ${number} -`);
    const draft = await read(page(1, [TASK, '(가)', ...rows.slice(0, 4)]), page(2, rows.slice(4)));
    expect(draft.title).toBe('모의 논술');
    expect(draft.questions[0]?.passages).toEqual([{ key: '가', content: `${FIRST} ${SECOND}` }]);
  });

  it('reads two columns one after the other, and leaves verse in lines', async () => {
    const verse = ['바람이 분다', '문이 저 혼자 열린다', '아무도 없다'];
    const left = lines(50, 650, ['(가)', ...wrap(FIRST), '(나)', ...verse]);
    const draft = await read(left + lines(320, 650, ['(다)', ...wrap(SECOND), TASK]));
    expect(draft.questions[0]?.passages.map(({ content }) => content)).toEqual([FIRST, verse.join('\n'), SECOND]);
  });

  it('keeps the two lines beside a large question number apart', async () => {
    const task = (y: number, figure: string, rows: string[]) => text(50, y - 10, figure, 22) + lines(80, y, rows);
    const first = task(500, '1', ['제시문 (가)의 주장을 두 가지로 나누어', '요약하시오. [30점]']);
    const second = task(440, '2', ['제시문 (가)의 주장이 지닌 한계를 찾아', '비판하시오. [70점]']);
    const { questions } = await read(lines(50, 650, ['(가)', ...wrap(FIRST)]) + first + second);
    expect(questions.map(({ label, points }) => [label, points])).toEqual([
      ['1', 30],
      ['2', 70],
    ]);
  });

  it('keeps each of two tables that stand side by side with its caption', async () => {
    const table = (x: number, caption: string, figure: string) =>
      [
        text(x, 490, caption),
        ...[480, 460, 440].map((y) => rule(x, y, x + 200, y)),
        ...[0, 100, 200].map((across) => rule(x + across, 440, x + across, 480)),
        text(x + 10, 466, '해') + text(x + 110, 466, '이용자') + text(x + 10, 446, '올해') + text(x + 110, 446, figure),
      ].join('');
    const draft = await read(
      lines(50, 650, [TASK, '(가)', ...wrap(FIRST)]) + table(50, '윗마을', '55') + table(320, '아랫마을', '77'),
    );
    expect(draft.source_text).toMatch(/윗마을\n[^아]*55[^아]*아랫마을\n[^윗]*77/);
  });

  it('keeps underlines and tables, and says where a picture was', async () => {
    const grid = [480, 460, 440]
      .map((y) => rule(50, y, 250, y))
      .concat([50, 150, 250].map((x) => rule(x, 440, x, 480)));
    const cells = text(60, 466, '해') + text(160, 466, '이용자') + text(60, 446, '올해') + text(160, 446, '55');
    const prose = lines(50, 650, [TASK, '(가)', ...wrap(FIRST)]) + rule(80, 616, 110, 616);
    const draft = await read(prose + grid.join('') + cells + picture(300));
    const content = draft.questions[0]?.passages[0]?.content;
    expect(content).toContain('마을 <u>도서관</u>은');
    expect(content).toContain('| 해 | 이용자 |\n| --- | --- |\n| 올해 | 55 |');
    expect(draft.warnings.find(({ message }) => message.includes('그림'))?.place).toContain('1쪽, 제시문 (가)');
  });

  const key = `<${'ab'.repeat(32)}>`;
  it.each([
    ['스캔', pdfOf([picture(300)])],
    ['손상', Buffer.from('%PDF-1.4\n1 0 obj')],
    ['암호', pdfOf([text(50, 600, TASK)], `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`)],
  ])('refuses with the cause: %s', async (cause, bytes) => {
    await expect(readPdf(bytes)).rejects.toMatchObject({ name: 'UserError', message: expect.stringContaining(cause) });
  });
});
