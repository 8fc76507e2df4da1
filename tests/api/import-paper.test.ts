import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { appForThisFile } from '../support/app.ts';
import { docx, hangul, hwp, hwpx, PAPER_LINES, PAPER_QUESTION, word } from '../support/documents.ts';

const app = appForThisFile();
const read = (file) => app.teacher.upload(`/imports/paper?file_name=${encodeURIComponent('기출.pdf')}`, file);
const refusal = (words: string) => ({
  status: 422,
  body: { detail: [{ loc: ['body'], msg: expect.stringContaining(words) }] },
});

test.each([
  ['pasted text', () => PAPER_LINES.join('\r\n').normalize('NFD')],
  ['HWP', () => hwp(PAPER_LINES)],
  ['HWPX', () => hwpx(PAPER_LINES.map((line) => hangul.paragraph(line)))],
  ['DOCX', () => docx(PAPER_LINES.map((line) => word.paragraph(line)))],
])('%s becomes a draft whatever its name, and nothing is stored', async (_, build) => {
  const before = await app.teacher.get('/exam-papers');
  expect(await read(await build())).toMatchObject({ status: 200, body: { questions: [PAPER_QUESTION] } });
  expect(await app.teacher.get('/exam-papers')).toEqual({ status: 200, body: before.body });
});

test('a rubric file is split by the paper’s question numbers', async () => {
  const file = hwp(['채점 기준', '[문제 1]', '(1) 두 구실을 밝혔는가? (6점)', '(2) 한계를 들었는가? (8점)']);
  const { body } = await app.teacher.upload('/imports/rubric?labels=1-1,1-2', file);
  expect(body.questions).toMatchObject([
    { label: '1-1', rubric: { criteria: [{ points: 6 }] } },
    { label: '1-2', rubric: { criteria: [{ points: 8 }] } },
  ]);
});

test('text with no questions gives an empty draft and a warning', async () => {
  const { body } = await read('내일은 학원이 쉽니다.');
  expect(body).toMatchObject({ questions: [], source_text: '내일은 학원이 쉽니다.' });
  expect(body.warnings).not.toEqual([]);
});

test('a file that cannot be read is refused with its cause', async () => {
  expect(await read('')).toEqual(refusal('빈 파일'));
  expect(await read(hwp(PAPER_LINES, { password: true }))).toEqual(refusal('암호'));
  const swollen = await docx([], { 'word/media/blank.bmp': Buffer.alloc(LIMITS.unpackedFileBytes) });
  expect(await read(swollen)).toEqual(refusal('압축을 푼 크기'));
});

/** Announces a file and never sends it. */
async function announce(client, bytes: number) {
  const cookie = [...client.cookies].map((pair) => pair.join('=')).join('; ');
  const headers = { cookie, 'content-type': 'application/octet-stream', 'content-length': bytes };
  const pending = request(`${app.url}/api/v1/imports/paper`, { method: 'POST', headers });
  pending.flushHeaders();
  const [reply] = await once(pending, 'response');
  const { detail } = JSON.parse(Buffer.concat(await reply.toArray()).toString());
  pending.destroy();
  return [reply.statusCode, detail];
}

test('the role and the size are checked before the file is read', async () => {
  expect((await announce(app.visitor(), 1000))[0]).toBe(401);
  expect(await announce(app.teacher, LIMITS.importedFileBytes + 1)).toEqual([413, expect.stringContaining('30MB')]);
});

test('only a call that takes a file accepts one, and it accepts nothing else', async () => {
  expect((await app.teacher.post('/imports/paper', { text: '글' })).status).toBe(415);
  expect((await app.teacher.upload('/users', '{}')).status).toBe(415);
  const { paths } = (await app.teacher.get('/openapi.json')).body;
  expect(Object.keys(paths['/imports/paper'].post.requestBody.content)).toEqual(['application/octet-stream']);
});
