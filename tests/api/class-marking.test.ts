import { describe, expect, test } from 'vitest';
import { appForThisFile } from '../support/app.ts';
import { must } from '../support/client.ts';
import { ANSWER, markedClass, POINTS, SENTENCES, setVerdicts, tickOn } from '../support/marked-class.ts';

const app = appForThisFile();

const tickMany = (ticks) => must(app.teacher.post('/reviews/ticks', { ticks }));
const approve = ({ id }, decisions = {}) => must(app.teacher.put(`/reviews/${id}`, { status: 'approved', decisions }));
const scoresOf = (reviews) => reviews.map(({ final_score }) => final_score);

/** Three answers at 80, 90 and 80. The last is approved. */
async function judgedClass() {
  const marked = await markedClass(app, [ANSWER, ANSWER, ANSWER]);
  const [first, second, third] = marked.reviews;
  await setVerdicts(app, first, ['met', 'wrong', 'missing']);
  await setVerdicts(app, second, ['met', 'met', 'missing']);
  await setVerdicts(app, third, ['missing', 'met', 'met']);
  await approve(third);
  return {
    ...marked,
    preview: () => must(app.teacher.get(`${marked.path}/rubric-change`)),
    apply: (body = {}) => app.teacher.post(`${marked.path}/rubric-change`, body),
  };
}

test('one point is ticked across a class; an approved answer and a colleague’s tick are left alone', async () => {
  const { reviews, path, settled, studentSees } = await judgedClass();
  const { points } = await must(app.teacher.get(`${path}/marking`));
  expect(points.map(({ id }) => id)).toEqual(['p1', 'p2', 'p3', 'c2']);
  expect(points[1].rulings[0]).toMatchObject({ judged: 'wrong', ticked: null, evidence: [{ quote: SENTENCES[1] }] });

  const all = (verdict) => reviews.map(({ id }) => ({ review_id: id, ...tickOn('p3', verdict), was: null }));
  expect((await tickMany(all('partial'))).skipped).toMatchObject([{ review_id: reviews[2].id }]);
  expect((await tickMany(all('partial'))).skipped).toHaveLength(1);
  expect((await tickMany(all('met'))).skipped).toHaveLength(3);
  const ticked = await settled();
  expect(scoresOf(ticked)).toEqual([85, 95, 80]);
  expect((await studentSees()).ai_evaluation).toBeNull();

  await must(app.teacher.post('/reviews/approve', { reviews: ticked.slice(0, 1) }));
  expect(await studentSees()).toMatchObject({
    final_score: 85,
    ai_evaluation: { key_points: [{}, {}, { verdict: 'partial', by: 'teacher' }] },
  });
});

describe('a corrected rubric', () => {
  test('new weights rescore at once, as previewed, and reach an approved result only when asked', async () => {
    const { reviews, changePoints, preview, apply, settled, studentSees } = await judgedClass();
    await tickMany([{ review_id: reviews[0].id, ...tickOn('p2', 'partial') }]);
    await changePoints(POINTS.map((point, at) => ({ ...point, weight: [1, 1, 2][at] })));
    expect((await settled()).map(({ rubric_changed }) => rubric_changed)).toEqual([true, true, true]);

    const { question_version, changes, answers } = await preview();
    expect(changes).toMatchObject([
      { kind: 'reweighted', detail: '2 → 1' },
      { kind: 'reweighted', detail: '1 → 2' },
    ]);
    expect(answers).toMatchObject([
      { before: 85, after: 75, waits_for: null },
      { before: 90, after: 80 },
      { before: 80, after: 90, status: 'approved' },
    ]);
    expect((await apply({ question_version: question_version - 1 })).status).toBe(409);
    expect(scoresOf(await settled())).toEqual([85, 90, 80]);

    await must(apply({ question_version }));
    const applied = await settled();
    expect(scoresOf(applied)).toEqual([75, 80, 80]);
    expect(applied.map(({ rubric_changed }) => rubric_changed)).toEqual([false, false, true]);
    expect((await must(apply())).answers).toEqual([]);

    await must(apply({ include_approved: true }));
    expect(await studentSees(2)).toMatchObject({
      status: 'approved',
      final_score: 90,
      rubric: { keyPoints: [{ weight: 1 }, {}, { weight: 2 }] },
    });
  });

  test('an added point goes back to the judge; ticks and a typed score stand; an approval is withdrawn', async () => {
    const { reviews, changePoints, preview, apply, settled, studentSees } = await judgedClass();
    const [first, second] = reviews;
    await must(app.teacher.put(`/reviews/${first.id}`, { decisions: { ticks: [tickOn('p1', 'wrong')] } }));
    await must(app.teacher.put(`/reviews/${second.id}`, { decisions: { revised_score: 77 } }));
    await changePoints([...POINTS, { id: 'p4', text: '어느 쪽이 타당한지 밝힌다.' }]);
    expect(await preview()).toMatchObject({
      changes: [{ kind: 'added' }],
      answers: [
        { after: null, waits_for: 'judge' },
        { after: 77, is_typed: true },
        { after: null, status: 'approved' },
      ],
    });

    await must(apply({ include_approved: true }));
    const [ticked, typed, reopened] = await settled();
    expect(ticked.basis.evaluation_id).toBe(ticked.runs[0].id);
    expect(ticked.reviewed_evaluation.key_points).toMatchObject([
      { verdict: 'wrong', by: 'teacher' },
      {},
      {},
      { id: 'p4' },
    ]);
    expect([typed.final_score, reopened.status]).toEqual([77, 'pending_review']);
    expect((await studentSees(2)).ai_evaluation).toBeNull();

    // A page opened before the change cannot approve the result of the old rubric.
    const stale = { status: 'approved', decisions: {}, revision: 1, evaluation_id: first.evaluation_id };
    expect((await app.teacher.put(`/reviews/${first.id}`, stale)).status).toBe(409);
  });

  test('a reworded point that the teacher has ticked needs no judge, and ticks follow their words to a new id', async () => {
    const { reviews, changePoints, preview, apply, settled } = await judgedClass();
    await tickMany([
      { review_id: reviews[0].id, ...tickOn('p3', 'met') },
      { review_id: reviews[0].id, ...tickOn('p1', 'partial') },
    ]);
    const [one, two, three] = POINTS;
    await changePoints([
      { ...one, id: 'p2' },
      { ...two, id: 'p1' },
      { ...three, text: '국가의 몫을 달리 본다.' },
    ]);
    expect((await preview()).answers).toMatchObject([
      { before: 80, after: 80, waits_for: null },
      { waits_for: 'judge' },
      {},
    ]);
    await must(apply());
    expect((await settled())[0].work.decisions.ticks).toEqual({ 'point p2': 'partial', 'point p3': 'met' });
  });
});

test('a short question’s other answers come grouped, and accepting a group adds it to the key and rescores', async () => {
  const short = { kind: 'short', answerKey: ['역설법'], rubric: null, instruction: '표현법을 쓰시오.' };
  const { path, settled, question } = await markedClass(app, ['역설법', '모순 어법', '모순어법', '반어법'], short);
  const groups = async () => (await must(app.teacher.get(`${path}/marking`))).groups;
  const [group, other] = await groups();
  expect([group.forms, other.forms]).toEqual([['모순 어법', '모순어법'], ['반어법']]);

  const { forms } = await must(app.teacher.post(`${path}/accepted-forms`, group));
  expect(scoresOf(await settled())).toEqual([100, 100, 100, 0]);
  expect((await must(app.teacher.get(`/questions/${question.id}`))).answer_key).toEqual([['역설법', '모순 어법']]);
  expect(await groups()).toEqual([other]);

  await must(app.teacher.post(`${path}/accepted-forms`, { blank: 0, forms, remove: true }));
  expect(scoresOf(await settled())).toEqual([100, 0, 0, 0]);
  for (const wrong of [
    { blank: 1, forms },
    { blank: 0, forms: ['역설법'], remove: true },
  ]) {
    expect((await app.teacher.post(`${path}/accepted-forms`, wrong)).status).toBe(422);
  }
});
