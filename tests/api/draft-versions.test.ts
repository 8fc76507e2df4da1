import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { saveDraft } from '../../src/server/exams/drafts.ts';
import { must } from '../support/client.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const { app } = course;

const CHECKPOINT_DUE = 4 * 60_000;

/** Syllables at random. The same seed gives the same beginning. */
function prose(length, seed = 0) {
  let state = seed + 1;
  return Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return String.fromCodePoint(0xac00 + (state % 11_172));
  }).join('');
}

async function editor() {
  const exam = await course.exam();
  const url = `${exam.path}/drafts/${exam.questionIds[0]}`;
  let version = 0;
  return {
    ...exam,
    url,
    async save(content, keep?) {
      ({ version } = await must(exam.student.put(url, { content, version, keep })));
    },
    history: async () => (await must(exam.student.get(`${url}/versions`))).items.map(({ content }) => content),
  };
}

const LONG = prose(800);

test.each([
  ['all replaced by one letter', LONG, 'ㄱ'],
  ['all deleted', LONG, ''],
  ['a short answer replaced', '자유는 소중하다.', '평등이 먼저라고 본다.'],
  ['a paragraph deleted', LONG, LONG.slice(0, 300) + LONG.slice(400)],
  ['a paragraph pasted over at the same length', LONG, LONG.slice(0, 300) + prose(100, 5) + LONG.slice(400)],
  ['all pasted over by more', LONG, prose(900, 3)],
  ['repeated text cut short', '가'.repeat(800), '가'.repeat(20)],
])('the earlier text is kept: %s', async (_, before, after) => {
  const { save, history } = await editor();
  await save(before);
  await save(after);
  expect(await history()).toEqual([before]);
});

test('ordinary typing needs no transaction and leaves only a checkpoint now and then', async () => {
  const { id, student, questionIds, save, history } = await editor();
  await save(`${ESSAY} 정당하ㄷ`);
  const edits = [`${ESSAY} 정당하다`, `먼저 ${ESSAY} 정당하다`, `먼저 ${ESSAY.replace('반면', '그러나')} 정당하다`];
  const db = Object.create(app.ctx.db, { transaction: { value: vi.fn() } });
  for (const [index, content] of edits.entries()) {
    const draft = { question_id: questionIds[0], content, version: index + 1 };
    const key = { assessmentId: id, studentId: student.id };
    expect(await saveDraft({ ...app.ctx, db }, key, draft)).toBe(index + 2);
  }
  expect(db.transaction).not.toHaveBeenCalled();
  expect(await history()).toEqual([]);

  app.clock.advance(CHECKPOINT_DUE);
  await must(student.put(`/assessments/${id}/drafts/${questionIds[0]}`, { content: `${edits[2]}.`, version: 4 }));
  expect(await history()).toEqual([edits[2]]);
});

test('a lost essay outlives any number of checkpoints and lesser deletions, within the limit', async () => {
  const { save, history } = await editor();
  await save(LONG);
  for (let round = 1; round <= 25; round++) await save(prose(60, round));
  for (let length = 61; length <= 75; length++) {
    app.clock.advance(CHECKPOINT_DUE);
    await save(prose(length, 25));
  }
  const kept = await history();
  expect(kept).toHaveLength(LIMITS.versionsPerDraft);
  expect([kept[0], kept.at(-1)]).toEqual([prose(74, 25), LONG]);
  expect(kept).toContain(prose(60, 24));
});

test('the longest answers stay within the limit in bytes, the newest loss among them', async () => {
  const { save, history } = await editor();
  const longest = (seed) => prose(LIMITS.answerCharacters, seed);
  for (let seed = 0; seed < 8; seed++) await save(longest(seed));
  const kept = await history();
  expect(Buffer.byteLength(kept.join(''))).toBeLessThanOrEqual(LIMITS.versionBytesPerDraft);
  expect(kept[0]).toBe(longest(6));
});

test('a conflict keeps both texts whichever wins, and after submission every save is refused', async () => {
  const { student, url, save, history, submit } = await editor();
  const phone = prose(20, 9);
  await save(LONG);
  expect(await student.put(url, { content: phone, version: 0 })).toMatchObject({
    status: 409,
    body: { draft: { content: LONG, version: 1 } },
  });

  await save(LONG, phone);
  const retry = await student.put(url, { content: LONG, version: 1, keep: phone });
  expect([retry.body, await history()]).toEqual([{ version: 2 }, [phone]]);
  await save(phone, LONG);
  expect(await history()).toEqual([LONG, phone]);

  await must(submit());
  expect((await student.put(url, { content: '더', version: 3, keep: '더' })).status).toBe(409);
  expect((await history()).toSorted()).toEqual([LONG, phone].toSorted());
});

test("a classmate's history is their own", async () => {
  const { path, url, save } = await editor();
  await save(LONG, ESSAY);
  const classmate = await course.student();
  await must(app.teacher.post(`${path}/participants`, { student_ids: [classmate.id] }));
  expect(await must(classmate.get(`${url}/versions`))).toMatchObject({ items: [], total: 0 });
});
