import { expect, test } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { appForThisFile } from '../support/app.ts';
import { must } from '../support/client.ts';
import { problems } from '../support/coursework.ts';
import { photographedAnswer } from '../support/page-pen.ts';

const app = appForThisFile();
const NONE = { strokes: [], pins: [] };

async function answerToMark() {
  const { review, student, photos } = await photographedAnswer(app);
  const photo_id = photos[0].id;
  const path = `/reviews/${review.id}`;
  return {
    path,
    student,
    stroke: (id, points = 'AAAAgBBBBg') => ({ id: String(id), photo_id, tool: 'pen', points }),
    pin: (id, text = '근거를 드세요.') => ({ id: String(id), photo_id, x: 10, y: 20, text }),
    save: (marks, fields = {}) => app.teacher.put(path, { decisions: { revised_score: 80, ...marks }, ...fields }),
    seenBy: async (client) => (await must(client.get(`/answers/${review.answer_id}/photos`))).page_marks,
    printedFor: async (client) =>
      (await must(client.get(`/print/submissions/${review.submission_id}`))).answers[0]?.page_marks,
  };
}

test('a student has the marks only while the review is approved, and a save in the older form keeps them', async () => {
  const { path, student, stroke, pin, save, seenBy, printedFor } = await answerToMark();
  const marks = { strokes: [stroke('a')], pins: [pin('b')] };
  await must(save({ ...marks, pins: [...marks.pins, { ...pin('c'), photo_id: 999_999 }] }));
  expect(await seenBy(app.teacher)).toEqual(marks);
  expect([await seenBy(student), await printedFor(student)]).toEqual([NONE, undefined]);
  expect(JSON.stringify(await must(student.get(path)))).not.toContain('근거를');

  await must(app.teacher.put(path, { status: 'approved', teacher_review: { revised_score: 85 } }));
  expect([await seenBy(student), await printedFor(student)]).toEqual([marks, marks]);
  await must(app.teacher.put(path, { status: 'pending_review' }));
  expect([await seenBy(student), await seenBy(app.teacher)]).toEqual([NONE, marks]);
});

test('what one save erases and another adds both stand', async () => {
  const { stroke, pin, save, seenBy } = await answerToMark();
  const { revision } = await must(save({ strokes: [stroke('a'), stroke('b'), stroke('c')] }));
  await must(save({ strokes: [stroke('c'), stroke('a'), stroke('e')] }, { revision }));
  await must(save({ strokes: ['b', 'd', 'c', 'a'].map((id) => stroke(id)), pins: [pin('p')] }, { revision }));
  expect(await seenBy(app.teacher)).toEqual({
    strokes: ['a', 'c', 'd', 'e'].map((id) => stroke(id)),
    pins: [pin('p')],
  });
});

test('the most that is allowed is saved, and more or worse is refused with its cause', async () => {
  const { stroke, pin, save, seenBy } = await answerToMark();
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const points = 'AAAAg'.repeat(LIMITS.inkPointsPerAnswer / LIMITS.strokesPerAnswer);
  const strokes = many(LIMITS.strokesPerAnswer, (id) => stroke(id, points));
  await must(save({ strokes, pins: many(LIMITS.pinsPerAnswer, pin) }));
  for (const [marks, cause] of [
    [{ strokes: [...strokes, stroke('more')] }, '5,000획까지'],
    [{ strokes: strokes.with(0, stroke(0, `${points}AAAAg`)) }, '한도를 넘었습니다'],
    [{ strokes: [stroke('a', 'AAAAg'.repeat(LIMITS.pointsPerStroke + 1))] }, '너무 깁니다'],
    [{ strokes: [stroke('a', 'M0 0"/>')] }, '좌표를 읽을 수 없습니다'],
    [{ strokes: [stroke('a'), stroke('a')] }, '두 번'],
    [{ pins: many(LIMITS.pinsPerAnswer + 1, pin) }, '200개까지'],
    [{ pins: [pin('a', ' ')] }, '메모 내용을 입력'],
  ]) {
    expect(problems(await save(marks))).toEqual([expect.stringContaining(cause)]);
  }
  expect((await seenBy(app.teacher)).strokes).toHaveLength(LIMITS.strokesPerAnswer);
});
