import { expect, test } from 'vitest';
import { idsOf, problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();

/** One submitted answer, marked and waiting for a teacher. */
async function waiting(options = {}) {
  const exam = await course.exam(options);
  const review = await exam.marked();
  const path = `/reviews/${review.id}`;
  return {
    exam,
    review,
    save: (body) => course.teacher.put(path, body),
    studentSees: async () => (await exam.student.get(path)).body,
    askForMarking: (client) => client.post('/reviews/evaluate-answer', { answer_id: review.answer_id }),
  };
}

const written = (revised_score, revised_feedback = '근거를 보태세요.') => ({ revised_score, revised_feedback });
const WITHHELD = { released: false, ai_evaluation: null, teacher_review: null, final_score: null, rubric: null };

test('approval releases the result, and withdrawing it hides it again', async () => {
  const { review, save, studentSees } = await waiting();
  expect(review).toMatchObject({ status: 'pending_review', final_score: review.ai_evaluation.total_score });
  expect(await studentSees()).toMatchObject({ ...WITHHELD, marking: { state: 'done' } });

  const reviewed_at = '1999-01-01T00:00:00.000Z';
  await save({ status: 'approved', teacher_review: { ...written(88), teacher_comments: '좋아요', reviewed_at } });
  const result = await studentSees();
  expect(result).toMatchObject({
    status: 'approved',
    final_score: 88,
    teacher_review: { ...written(88), teacher_comments: '좋아요' },
    ai_evaluation: { total_score: review.ai_evaluation.total_score },
    rubric: review.question.content.rubric,
  });
  expect(result.teacher_review.reviewed_at).not.toBe(reviewed_at);
  expect(result.ai_evaluation).not.toHaveProperty('teacher_alerts');

  expect((await save({ status: 'pending_review' })).body.teacher_review).toMatchObject(written(88));
  expect(await studentSees()).toMatchObject(WITHHELD);
});

test('an immediate result shows the marker, never a review that is only saved', async () => {
  const { exam, review, studentSees } = await waiting({ result_release: 'immediate' });
  const saved = await course.teacher.post('/reviews/', { answer_id: review.answer_id, teacher_review: written(12.3) });
  expect(saved.body).toMatchObject({ status: 'pending_review', final_score: 12.3 });

  const { total_score } = review.ai_evaluation;
  expect(await studentSees()).toMatchObject({ released: true, teacher_review: null, final_score: total_score });
  expect((await exam.student.get(`/submissions/${review.submission_id}`)).body.total_score).toBe(total_score);
});

test('a re-run never changes an evaluation that was approved as it stood', async () => {
  const { review, save, studentSees, askForMarking } = await waiting();
  await save({ status: 'approved' });
  const approved = await studentSees();
  expect(approved).toMatchObject({ teacher_review: null, final_score: review.ai_evaluation.total_score });

  await askForMarking(course.teacher);
  const { evaluation_id, runs } = await course.marked(review.id);
  await course.rescore(evaluation_id, 1);
  expect(runs).toMatchObject([{ id: evaluation_id }, { id: review.evaluation_id }]);
  expect((await save({ status: 'approved' })).body).toMatchObject({
    ai_evaluation: { total_score: 1 },
    final_score: approved.final_score,
  });
  expect(await studentSees()).toEqual(approved);
});

test('the student gets the evaluation that the teacher saw, though a newer one came meanwhile', async () => {
  const { review, save, studentSees, askForMarking } = await waiting();
  await askForMarking(course.teacher);
  await course.rescore((await course.marked(review.id)).evaluation_id, 1);
  await save({ status: 'approved', teacher_review: written(88), evaluation_id: review.evaluation_id, revision: 0 });
  expect(await studentSees()).toMatchObject({
    final_score: 88,
    ai_evaluation: { total_score: review.ai_evaluation.total_score },
  });
});

test('of two different scores saved from one revision, the second gets the first', async () => {
  const { save } = await waiting();
  const replies = await Promise.all([85, 70].map((score) => save({ teacher_review: written(score), revision: 0 })));
  const [won, lost] = replies.toSorted((a, b) => a.status - b.status);
  expect([won.status, lost.status]).toEqual([200, 409]);
  expect(lost.body.review).toEqual(won.body);
  expect((await save({ teacher_review: written(60), revision: 1 })).body.revision).toBe(2);
});

test('opening the result ten times marks it once', async () => {
  const { exam, review, askForMarking } = await waiting({ result_release: 'immediate' });
  const replies = await Promise.all(Array.from({ length: 10 }, () => askForMarking(exam.student)));
  expect(replies).toMatchObject(Array(10).fill({ status: 200, body: { review_id: review.id } }));
  expect((await course.marked(review.id)).runs).toEqual(review.runs);
});

test('a score is from 0 to 100, and corrections may be blank only beside an evaluation', async () => {
  const [{ save, studentSees }, other] = [await waiting(), await waiting()];
  for (const score of [-1, 101, '80']) expect((await save({ teacher_review: written(score) })).status).toBe(422);
  expect((await save({})).status).toBe(422);
  expect((await save({ status: 'approved', evaluation_id: other.review.evaluation_id })).status).toBe(422);

  const byHand = { status: 'approved', evaluation_id: null };
  for (const body of [byHand, { ...byHand, teacher_review: written(80, ' ') }]) {
    expect(problems(await save(body))).toEqual(['채점 결과가 없는 답안에는 첨삭 내용을 입력해주세요.']);
  }
  await save({ ...byHand, teacher_review: written(0) });
  expect(await studentSees()).toMatchObject({ released: true, ai_evaluation: null, marking: null, final_score: 0 });
  expect((await save({ teacher_review: written(80, '') })).body).toMatchObject({ status: 'approved', final_score: 80 });
});

test("a student can neither write a review nor find another's", async () => {
  const [{ exam, review, askForMarking }, other] = [await waiting(), await course.student()];
  const ofSubmission = `/reviews/submission/${review.submission_id}`;
  for (const path of [`/reviews/${review.id}`, ofSubmission, `${ofSubmission}/answer/${review.answer_id}`]) {
    expect([(await exam.student.get(path)).status, (await other.get(path)).status]).toEqual([200, 404]);
  }
  for (const path of [ofSubmission, `${ofSubmission}/answer/${review.answer_id}`]) {
    expect((await other.get(path)).body.code).toBe('REVIEW_NOT_FOUND');
  }
  expect((await askForMarking(other)).status).toBe(404);
  expect((await other.get('/reviews')).body).toEqual({ items: [], total: 0, skip: 0, limit: 100 });
  expect((await other.get(`/reviews?student_id=${exam.student.id}`)).status).toBe(403);
  expect((await exam.student.put(`/reviews/${review.id}`, { status: 'approved' })).status).toBe(403);
});

test('each filter narrows the list', async () => {
  const [{ exam, review }] = [await waiting(), await waiting()];
  const list = async (filter) => idsOf(await course.teacher.get(`/reviews?${filter}`));
  const own = `student_id=${exam.student.id}`;
  for (const filter of [
    own,
    `exam_paper_id=${exam.paper.id}`,
    `assessment_id=${exam.id}`,
    `question_id=${review.question_id}`,
    `${own}&university_id=${exam.paper.university_id}`,
    `${own}&search=${encodeURIComponent('문제 1')}`,
  ]) {
    expect(await list(filter), filter).toEqual([review.id]);
  }
  expect(await list(`${own}&status=approved`)).toEqual([]);
  expect(await list(`${own}&university_id=999999`)).toEqual([]);
});
