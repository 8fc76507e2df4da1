import { expect, test } from 'vitest';
import { appForThisFile } from '../support/app.ts';
import { problems } from '../support/coursework.ts';

const app = appForThisFile();
const ACADEMY = {
  name: '한빛 논술',
  contact: '02-000-0000',
  contact_url: 'https://forms.example/ask?from=nonsul',
  privacy_officer: '원장 이한빛',
  retention: '수강 종료 후 1년',
};
const save = (changes = {}) => app.teacher.put('/settings', { academy: { ...ACADEMY, ...changes } });
const published = async () => (await app.visitor().get('/site')).body;

test('the details start empty, and once saved are public', async () => {
  expect(await published()).toMatchObject({ academy: { name: '', contact_url: '' }, hosted_model: null });
  expect(await save({ name: ' 한빛 논술 ' })).toMatchObject({ status: 200, body: { academy: ACADEMY } });
  expect((await app.teacher.get('/settings')).body.academy).toEqual(ACADEMY);
  expect((await published()).academy).toEqual(ACADEMY);
});

test.each(['', 'http://academy.example', 'mailto:ask@academy.example'])(
  'the contact link may be "%s"',
  async (link) => {
    await save({ contact_url: link });
    expect((await published()).academy.contact_url).toBe(link);
  },
);

test.each(['javascript:alert(1)', 'data:text/html,a', '//academy.example', 'academy.example', 'https://', 'mailto:'])(
  'the contact link may not be "%s"',
  async (link) => {
    await save();
    expect(problems(await save({ name: '다른 이름', contact_url: link }))).toEqual([
      expect.stringContaining('문의 링크'),
    ]);
    expect((await published()).academy).toEqual(ACADEMY);
  },
);

test('a field that is too long is named', async () => {
  expect(problems(await save({ retention: '가'.repeat(201) }))).toEqual([expect.stringContaining('보유 기간')]);
});

test('a student can neither read nor change the settings', async () => {
  const student = await app.addStudent();
  expect((await student.get('/settings')).status).toBe(403);
  expect((await student.put('/settings', { academy: ACADEMY })).status).toBe(403);
});
