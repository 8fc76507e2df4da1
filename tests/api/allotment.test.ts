import { expect, test } from 'vitest';
import { addUser, must } from '../support/client.ts';
import { ESSAY, problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const { app } = course;

/** Two questions, two students in each of two classes, and two assistants. */
async function term() {
  const paper = await course.paper({ points: [50, 50] });
  const students = [];
  for (const class_name of ['가반', '가반', '나반', '나반'])
    students.push(await addUser(app.url, app.teacher, { class_name }));
  const { id } = await course.assign(paper, students[0], { student_ids: students.map(({ id }) => id) });
  const path = `/assessments/${id}`;
  return {
    ...{ path, paper, students },
    markers: [await app.addStaff('assistant', '조교 갑'), await app.addStaff('assistant', '조교 을')],
    submit: (...indexes) =>
      Promise.all(indexes.map((at) => must(students[at].post(`${path}/submit`, { answers: paper.answers(ESSAY) })))),
    allot: (shares, needs_approval = true) => must(app.teacher.put(`${path}/allotment`, { shares, needs_approval })),
    queueOf: async (marker) => (await must(marker.get(`/review-queue?assessment_id=${id}`))).items.map(({ id }) => id),
    heldBy: async (marker) => (await must(marker.get(`/reviews?assessment_id=${id}`))).items,
  };
}

const finish = (marker, { id }) =>
  marker.put(`/reviews/${id}`, {
    status: 'approved',
    teacher_review: { revised_score: 80, revised_feedback: '좋습니다.' },
  });

test('answers are divided by question, by class or evenly, and later ones follow', async () => {
  const { paper, students, markers, submit, allot, heldBy, queueOf } = await term();
  const held = (field) =>
    Promise.all(markers.map(async (marker) => (await heldBy(marker)).map((review) => review[field])));
  await submit(0, 2);
  const { classes } = await allot(markers.map(({ id }, at) => ({ marker_id: id, question_id: paper.questionIds[at] })));
  await submit(1, 3);
  expect(await held('question_number')).toEqual([Array(4).fill(1), Array(4).fill(2)]);
  expect(await queueOf(app.teacher)).toEqual([]);

  await allot(markers.map(({ id }, at) => ({ marker_id: id, class_id: classes[at].id })));
  expect(new Set((await held('student_id'))[1])).toEqual(new Set([students[2].id, students[3].id]));

  const { holders } = await allot(markers.map(({ id }) => ({ marker_id: id })));
  expect(holders.map(({ name, waiting }) => [name, waiting])).toEqual([
    ['조교 갑', 4],
    ['조교 을', 4],
  ]);
  await must(app.teacher.delete(`/users/${markers[0].id}`));
  expect(await queueOf(markers[1])).toHaveLength(8);
});

test("a save from an older page keeps a colleague's change, or is refused where both changed the shares", async () => {
  const { path, markers, submit, allot, queueOf } = await term();
  const [first, second] = markers.map(({ id }) => [{ marker_id: id }]);
  const save = (body) => app.teacher.put(`${path}/allotment`, body);
  await submit(0);
  const { version } = await allot(first, false);
  await allot(second, false);

  expect(await must(save({ shares: first, needs_approval: true, version }))).toMatchObject({
    shares: second,
    needs_approval: true,
  });
  expect(await queueOf(markers[1])).toHaveLength(2);

  const both = { shares: [...first, ...second], needs_approval: false, version };
  const refusal = await save(both);
  expect(refusal).toMatchObject({ status: 409, body: { overlaps: [{ path: ['shares'], theirs: second }] } });
  const resolved = await must(save({ ...both, resolution: { keep: 'mine', version: refusal.body.version } }));
  expect([resolved.needs_approval, resolved.holders.map(({ waiting }) => waiting)]).toEqual([true, [1, 1]]);
});

test("an assistant's work waits for a teacher, stays theirs, and is counted once for each of the two", async () => {
  const { students, markers, submit, allot, heldBy, queueOf } = await term();
  const [assistant, other] = markers;
  await submit(0);
  await allot([{ marker_id: assistant.id }]);
  const [review] = await heldBy(assistant);
  const scoreSeen = async () => (await must(students[0].get(`/reviews/${review.id}`))).final_score;
  expect(await must(finish(assistant, review))).toMatchObject({ status: 'pending_review', handed_in: true });
  expect([await scoreSeen(), await queueOf(app.teacher)]).toEqual([null, [review.id]]);
  expect(await queueOf(assistant)).not.toContain(review.id);

  const { revision } = await must(app.teacher.get(`/reviews/${review.id}`));
  await must(app.teacher.post(`/reviews/${review.id}/withdraw`, { revision }));
  expect(await queueOf(assistant)).toContain(review.id);
  await must(finish(assistant, review));
  await allot([{ marker_id: other.id }]);
  expect(await heldBy(assistant)).toMatchObject([{ id: review.id }]);

  const teacher = await app.addStaff('teacher', '강사 병');
  await must(teacher.put(`/reviews/${review.id}`, { status: 'approved' }));
  expect([await scoreSeen(), (await finish(assistant, review)).status]).toEqual([80, 403]);
  const counted = async (client, query = '') =>
    (await must(client.get(`/reports/marked${query}`))).items.map(({ name, marked, checked }) => [
      name,
      marked,
      checked,
    ]);
  expect(await counted(app.teacher)).toEqual([
    ['조교 갑', 1, 0],
    ['강사 병', 0, 1],
  ]);
  expect([await counted(assistant), await counted(app.teacher, '?month=2020-01')]).toEqual([[['조교 갑', 1, 0]], []]);
});

test('where no approval is asked for, an assistant releases', async () => {
  const { markers, submit, allot, heldBy } = await term();
  await allot([{ marker_id: markers[0].id }], false);
  await submit(0);
  expect(await must(finish(markers[0], (await heldBy(markers[0]))[0]))).toMatchObject({
    status: 'approved',
    released: true,
  });
});

test('of four questions two are asked, and only those are shown, taken and totalled', async () => {
  const [paper, student] = [await course.paper({ points: [25, 25, 25, 25] }), await course.student()];
  const question_ids = [paper.questionIds[1], paper.questionIds[3]];
  const stray = (await course.paper()).questionIds;
  await expect(course.assign(paper, student, { question_ids: stray })).rejects.toThrow('이 시험지에 없거나');
  const { id, question_count } = await course.assign(paper, student, { question_ids });
  const path = `/assessments/${id}`;
  await must(student.post(`${path}/start`));
  expect([question_count, (await must(student.get(`${path}/take`))).questions.map(({ id }) => id)]).toEqual([
    2,
    question_ids,
  ]);
  expect((await must(app.teacher.post(`${path}/answer-sheets`))).questions.map(({ id }) => id)).toEqual(question_ids);
  expect(problems(await student.post(`${path}/submit`, { answers: paper.answers() }))).toEqual([
    expect.stringContaining('출제되지 않은'),
  ]);

  const answers = paper.answers(ESSAY).filter(({ question_id }) => question_ids.includes(question_id));
  const submission = await must(student.post(`${path}/submit`, { answers }));
  for (const [at, score] of [99, 89.6].entries()) await course.approve(submission.answers[at].review_id, score);
  expect((await must(student.get(`/submissions/${submission.id}`))).total_score).toBe(94.3);
});
