// Two people edit one question, paper, passage or university, each from a page that was opened before the other saved.
import { describe, expect, test } from 'vitest';
import { appForThisFile } from '../support/app.ts';
import { must } from '../support/client.ts';

const app = appForThisFile();

const PASSAGE = { key: '가', content: '자유는 책임을 낳는다. 책임은 다시 신뢰를 낳는다.' };
const QUESTION = {
  title: '비교',
  instruction: '(가)를 요약하시오.',
  passages: [PASSAGE],
  rubric: { intention: '요약을 본다.', sampleAnswer: '자유에는 언제나 책임이 따른다고 본다.' },
};

const get = (path) => must(app.teacher.get(path));
const put = (path, body) => app.teacher.put(path, body);

async function newPaper() {
  const fields = { university_id: 1, title: '모의 논술', year: 2026, questions: [QUESTION, QUESTION] };
  const path = `/exam-papers/${(await must(app.teacher.post('/exam-papers/whole', fields))).id}`;
  const [first, second] = (await get(`${path}/questions`)).items.map(({ id }) => `/questions/${id}`);
  return { path, first, second };
}

describe('a question', () => {
  const edited = (rubric, fields = {}) => ({
    ...QUESTION,
    rubric: { ...QUESTION.rubric, ...rubric },
    version: 0,
    ...fields,
  });

  test("saved from an older page keeps the other teacher's sample answer", async () => {
    const { first } = await newPaper();
    const sampleAnswer = '책임이 있어야 자유가 신뢰로 이어진다.';
    await must(put(first, edited({ sampleAnswer })));
    expect(await must(put(first, edited({}, { title: '요약' })))).toMatchObject({
      title: '요약',
      version: 2,
      content: { rubric: { sampleAnswer, keyPoints: [{ text: sampleAnswer }] } },
    });
  });

  test('changed in the same place is a conflict, until the sender chooses against the version shown', async () => {
    const { first } = await newPaper();
    await must(put(first, edited({}, { title: '먼저' })));
    const mine = edited({ intention: '내 의도' }, { title: '나중' });
    expect(await put(first, mine)).toMatchObject({
      status: 409,
      body: { version: 1, current: { title: '먼저' }, overlaps: [{ path: ['title'], mine: '나중', theirs: '먼저' }] },
    });
    await must(put(first, { title: '또 먼저' }));
    expect((await put(first, { ...mine, resolution: { keep: 'mine', version: 1 } })).status).toBe(409);
    expect(await must(put(first, { ...mine, resolution: { keep: 'theirs', version: 2 } }))).toMatchObject({
      title: '또 먼저',
      content: { rubric: { intention: '내 의도' } },
    });
  });

  test('is not changed by a repeated write, even after someone has undone the first', async () => {
    const { first } = await newPaper();
    const write = edited({}, { title: '요약' });
    const replies = await Promise.all([put(first, write), put(first, write)]);
    expect(replies.map(({ body }) => body.version)).toEqual([1, 1]);
    await must(put(first, { title: QUESTION.title }));
    expect(await must(put(first, write))).toMatchObject({ title: QUESTION.title, version: 2 });
  });

  test('is restored by writing an earlier value, which can itself be undone', async () => {
    const { first } = await newPaper();
    const original = await get(first);
    await must(put(first, { rubric: null, kind: 'short', answerKey: ['역설'], questionNumber: 9 }));
    const { revisions, version } = await get(`${first}/revisions`);
    const restored = await must(put(first, { ...revisions[0].value, version }));
    expect(restored).toEqual({ ...original, version: 2, updated_at: expect.any(String) });
    expect((await get(`${first}/revisions`)).revisions[0].value.answerKey).toEqual([['역설']]);
  });

  test('keeps 50 revisions, and a page older than those is told of every difference', async () => {
    const { first } = await newPaper();
    for (let save = 1; save <= 51; save += 1) await must(put(first, { title: `제목${save}` }));
    expect((await get(`${first}/revisions`)).revisions).toHaveLength(50);
    expect((await put(first, edited({}))).body.overlaps).toMatchObject([{ path: ['title'] }]);
  });
});

describe('a shared passage', () => {
  const reworded = (from, to) => ({ key: '가', content: PASSAGE.content.replace(from, to) });
  const passageOf = async (question) => (await get(question)).content.passages[0];

  test('takes two edits that do not touch, refuses one that does, and has a history', async () => {
    const { path, second } = await newPaper();
    const change = (to, fields = {}) => put(`${path}/passages`, { from: PASSAGE, to, ...fields });
    await must(change(reworded('자유는', '권리는')));
    await must(change(reworded('신뢰를', '믿음을')));
    await must(change(reworded('신뢰를', '믿음을')));
    expect((await passageOf(second)).content).toBe('권리는 책임을 낳는다. 책임은 다시 믿음을 낳는다.');

    const { status, body } = await change(reworded('자유는', '선택은'));
    expect(status).toBe(409);
    await must(change(reworded('자유는', '선택은'), { resolution: { keep: 'mine', version: body.version } }));
    expect((await passageOf(second)).content).toBe('선택은 책임을 낳는다. 책임은 다시 믿음을 낳는다.');
    const { revisions } = await get(`${path}/passages/revisions?index=0`);
    expect(revisions).toHaveLength(3);
    expect(revisions[2].value).toEqual(PASSAGE);
  });

  test("is not put back by a question's older page", async () => {
    const { path, first } = await newPaper();
    const mended = reworded('자유는', '권리는');
    await must(put(`${path}/passages`, { from: PASSAGE, to: mended }));
    await must(put(first, { ...QUESTION, title: '요약', version: 0 }));
    expect(await passageOf(first)).toEqual(mended);
  });

  test('takes its key points along to a new key', async () => {
    const { path, first } = await newPaper();
    await must(put(first, { rubric: { keyPoints: [{ text: '자유', passages: ['가'] }] } }));
    await must(put(`${path}/passages`, { from: PASSAGE, to: { ...PASSAGE, key: 'A' } }));
    expect((await get(first)).content.rubric.keyPoints).toMatchObject([{ passages: ['A'] }]);
  });
});

test('a paper and a university keep what each page changed, and what was replaced', async () => {
  const { path } = await newPaper();
  const opened = { title: '모의 논술', year: 2026, practice_open: true, version: 0 };
  await must(put(path, { ...opened, practice_open: false }));
  expect(await must(put(path, { ...opened, year: 2027 }))).toMatchObject({ year: 2027, practice_open: false });
  expect((await put(path, { ...opened, year: 2028 })).status).toBe(409);
  expect((await get(`${path}/revisions`)).revisions.map(({ value }) => value.practice_open)).toEqual([false, true]);

  const { id, ...university } = await must(app.teacher.post('/universities', { name: '한빛대학교' }));
  await must(put(`/universities/${id}`, { ...university, type: '국립대학교' }));
  const merged = await must(put(`/universities/${id}`, { ...university, description: '인문 논술' }));
  expect(merged).toMatchObject({ type: '국립대학교', description: '인문 논술' });
  expect((await get(`/universities/${id}/revisions`)).revisions).toHaveLength(2);
});
