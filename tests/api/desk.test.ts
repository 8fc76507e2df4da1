import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { adjustmentOf, standingItems, standingParts } from '../../src/contract/review-scores.ts';
import { reviews, runs } from '../../src/server/platform/db/schema/submissions.ts';
import { must } from '../support/client.ts';
import { ESSAY, idsOf, problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const { app } = course;

const FLAWED = `${ESSAY} 국가의 역활은 몇일 만에 정할 수 없다.`;

async function waiting(text = ESSAY, options = {}) {
  const exam = await course.exam(options);
  const review = await exam.marked(text);
  const path = `/reviews/${review.id}`;
  return {
    exam,
    review,
    path,
    save: (fields, rest = {}) => app.teacher.put(path, { teacher_review: { revised_score: 80, ...fields }, ...rest }),
    staffSees: (teacher = app.teacher) => must(teacher.get(path)),
    studentSees: () => must(exam.student.get(path)),
    rerun: async () => {
      await must(app.teacher.post('/reviews/evaluate-answer', { answer_id: review.answer_id }));
      return course.marked(review.id);
    },
  };
}

const APPROVE = { status: 'approved' };
const seen = ({ id, revision, evaluation_id }) => ({ id, revision, evaluation_id });
const note = (start, quote, fields = {}) => ({
  id: `at-${start}`,
  start,
  end: start + quote.length,
  quote,
  kind: 'comment',
  text: '근거를 보태세요.',
  replacement: null,
  ...fields,
});
const changeRun = (id, values) => app.ctx.db.update(runs).set(values).where(eq(runs.id, id));
const changeReview = (id, values) => app.ctx.db.update(reviews).set(values).where(eq(reviews.id, id));

describe('marks on the text', () => {
  test('exactly the chosen characters stay marked, past an emoji and on the second of two equal words', async () => {
    const { review, save, studentSees } = await waiting('첫째😀\r\n둘째 근거, 또 근거');
    expect(review.answer_content).toBe('첫째😀\n둘째 근거, 또 근거');
    const annotations = [note(2, '😀\n둘째'), note(8, '근거'), note(14, '근거', { kind: 'praise', text: '' })];
    await must(save({ annotations: annotations.toReversed() }, APPROVE));
    expect((await studentSees()).teacher_review.annotations).toEqual(annotations);

    for (const [wrong, cause] of [
      [[note(9, '근거')], '글과 다릅니다'],
      [[note(3, '\ude00')], '한 글자의 중간'],
      [[note(1, '째\ud83d')], '한 글자의 중간'],
      [[note(14, '근거', { end: 17 })], '범위를 벗어났습니다'],
      [[note(8, '')], '범위를 벗어났습니다'],
      [[note(8, '근거', { text: ' ' })], '코멘트 내용'],
      [[note(8, '근거', { kind: 'replacement' })], '고쳐 쓸 표현'],
      [[note(8, '근거', { text: '가'.repeat(2001) })], '2,000자'],
      [[note(8, '근거'), note(8, '근거')], '두 번'],
      [Array(301).fill(note(8, '근거')), '300개'],
    ]) {
      expect(problems(await save({ annotations: wrong }))).toEqual([expect.stringContaining(cause)]);
    }
    expect((await studentSees()).teacher_review.annotations).toEqual(annotations);
  });

  test('a field left out of a save stays, and one sent empty is cleared', async () => {
    const { review, save } = await waiting(FLAWED);
    const all = {
      revised_feedback: '총평',
      teacher_comments: '코멘트',
      item_scores: review.scorable_items.map((item) => ({ ...item, score: 1 })),
      annotations: [note(0, '(가)')],
      settled_findings: [{ index: 0, action: 'dismissed' }],
    };
    await must(save(all));
    expect((await must(save({ revised_score: 70 }))).teacher_review).toMatchObject({ ...all, revised_score: 70 });
    const none = {
      revised_feedback: '',
      teacher_comments: null,
      item_scores: null,
      annotations: [],
      settled_findings: [],
    };
    expect((await must(save(none))).teacher_review).toMatchObject(none);
  });

  test('settled findings leave the student’s evaluation on approval, and follow their words into a new run', async () => {
    const { review, save, studentSees, staffSees, rerun } = await waiting(FLAWED, { result_release: 'immediate' });
    const { findings } = review.ai_evaluation;
    expect(findings.length).toBeGreaterThan(1);
    const stray = [{ index: findings.length, action: 'accepted' }];
    expect(problems(await save({ settled_findings: stray }))).toEqual(['이 채점 결과에 없는 제안입니다.']);
    await must(save({ settled_findings: [{ index: 0, action: 'dismissed' }] }));
    expect((await studentSees()).ai_evaluation.findings).toEqual(findings);

    const again = await rerun();
    await changeRun(again.evaluation_id, { evaluation: { ...again.ai_evaluation, findings: findings.toReversed() } });
    expect(await staffSees()).toMatchObject({
      teacher_review: { settled_findings: [{ index: findings.length - 1, action: 'dismissed' }] },
      reviewed_evaluation: { findings: findings.slice(1) },
    });
    await must(save({}, APPROVE));
    const result = {
      ai_evaluation: { findings: findings.slice(1).toReversed() },
      teacher_review: { settled_findings: [] },
    };
    expect(await studentSees()).toMatchObject(result);
  });
});

describe('criterion scores', () => {
  test('they must fit the evaluation, and the rest of the total is an adjustment', async () => {
    const { review, save, studentSees } = await waiting();
    const scored = (score, fields = {}) => ({ item_scores: [{ item_name: '비교', max_score: 40, score, ...fields }] });
    expect(review.scorable_items).toEqual([{ item_name: '비교', max_score: 40 }]);
    for (const wrong of [scored(41), scored(-1), scored(5, { max_score: 50 }), scored(5, { item_name: '표현' })]) {
      expect(problems(await save(wrong))).toHaveLength(1);
    }
    expect(problems(await save({ item_scores: [] }))).toEqual(['채점 기준 1개의 점수를 모두 입력해주세요.']);

    await must(save({ ...scored(3), revised_score: 65.5 }, APPROVE));
    const { ai_evaluation, teacher_review } = await studentSees();
    expect(standingItems(ai_evaluation, teacher_review)).toMatchObject([{ score: 3, evaluation: '충족하지 못함' }]);
    expect(adjustmentOf(ai_evaluation, teacher_review)).toBe(2.5);
  });

  test('with no evaluation they must fit the question’s criteria', async () => {
    const { save, studentSees } = await waiting();
    const byHand = (max_score) =>
      save(
        {
          revised_score: 90,
          revised_feedback: '직접 채점',
          item_scores: [{ item_name: '비교', max_score, score: 30 }],
        },
        { ...APPROVE, evaluation_id: null },
      );
    expect(problems(await byHand(100))).toHaveLength(1);
    await must(byHand(40));
    const { ai_evaluation, teacher_review } = await studentSees();
    expect(ai_evaluation).toBeNull();
    expect(standingParts(null, teacher_review)).toEqual({ base: 60, content: 30, length: 0, total: 90 });
  });
});

describe('two teachers', () => {
  test('where two saves overlap, the second is refused, its draft is kept, and 85 stands until that teacher chooses', async () => {
    const { path, save, staffSees } = await waiting();
    const second = await app.addTeacher();
    const typed = { revised_score: 70, revised_feedback: '둘째의 글' };
    await must(save({ revised_score: 85 }, { revision: 0 }));
    await must(second.put(`${path}/draft`, { ...typed, revision: 0 }));
    expect(await second.put(path, { teacher_review: typed, revision: 0 })).toMatchObject({
      status: 409,
      body: { review: { final_score: 85, draft: typed } },
    });
    expect((await staffSees()).final_score).toBe(85);
    const chosen = await must(second.put(path, { teacher_review: typed, revision: 1 }));
    expect(chosen).toMatchObject({ final_score: 70, draft: null, history: [{ score: 70 }, { score: 85 }] });
  });

  test('a draft is its teacher’s alone, raises no revision, and goes with their own save', async () => {
    const { exam, review, path, save, staffSees } = await waiting(ESSAY, { result_release: 'immediate' });
    const second = await app.addTeacher();
    const form = {
      revised_score: null,
      revised_feedback: '쓰다 만 비밀 ',
      annotations: [note(0, '(가)', { text: '' })],
      revision: 0,
      evaluation_id: review.evaluation_id,
    };
    await must(app.teacher.put(`${path}/draft`, { revision: 0 }));
    const { saved_at } = await must(app.teacher.put(`${path}/draft`, form));
    expect(await staffSees()).toMatchObject({ revision: 0, teacher_review: null, draft: form, other_drafts: [] });
    expect(await staffSees(second)).toMatchObject({
      draft: null,
      other_drafts: [{ teacher_name: '관리자', saved_at }],
    });

    await must(second.put(path, APPROVE));
    await second.delete(`${path}/draft`);
    for (const place of [path, '/reviews', `/reviews/submission/${review.submission_id}`]) {
      expect(JSON.stringify(await must(exam.student.get(place)))).not.toMatch(/비밀|draft|history/);
    }
    expect(JSON.stringify(await staffSees(second))).not.toContain('비밀');
    expect((await staffSees()).draft).toMatchObject(form);

    expect((await must(save({}))).draft).toBeNull();
    expect((await app.teacher.put(`${path}/draft`, form)).status).toBe(409);
    await must(app.teacher.put(`${path}/draft`, { ...form, revision: 2 }));
    expect((await app.teacher.delete(`${path}/draft`)).status).toBe(204);
    expect((await staffSees()).draft).toBeNull();
    expect((await app.teacher.put('/reviews/999999/draft', form)).status).toBe(404);
  });
});

describe('approval', () => {
  test('a later run leaves the marks alone; withdrawing hides the result again; all is on record', async () => {
    const { path, save, studentSees, rerun } = await waiting();
    const second = await app.addTeacher();
    await must(save({ revised_score: 85, annotations: [note(0, '(가)')] }));
    await must(save({ revised_score: 88 }, APPROVE));
    const approved = await studentSees();
    expect(approved).toMatchObject({ final_score: 88, teacher_review: { annotations: [note(0, '(가)')] } });
    await course.rescore((await rerun()).evaluation_id, 72);
    expect(await studentSees()).toEqual(approved);

    expect((await second.post(`${path}/withdraw`, { revision: 1 })).status).toBe(409);
    const withdrawn = await must(second.post(`${path}/withdraw`, { revision: 2 }));
    expect(withdrawn).toMatchObject({ status: 'pending_review', teacher_review: approved.teacher_review });
    expect(await studentSees()).toMatchObject({ ai_evaluation: null, teacher_review: null, final_score: null });
    expect((await second.post(`${path}/withdraw`, { revision: 3 })).status).toBe(409);
    expect(withdrawn.history).toMatchObject([
      { action: 'withdrawn', teacher_name: second.name, score: 88 },
      { action: 'rerun', teacher_name: '관리자', score: null },
      { action: 'approved', teacher_name: '관리자', score: 88, at: expect.stringMatching(/^\d{4}-/) },
      { action: 'saved', teacher_name: '관리자', score: 85 },
    ]);
  });

  test('many are approved at once, and each one that is unsafe is skipped with its reason', async () => {
    const all = [];
    for (let count = 0; count < 7; count += 1) all.push(await waiting());
    const [plain, saved, edited, rerun, unmarked, provisional, drafted] = all;
    saved.review = await must(saved.save({ revised_score: 91 }));
    await must(edited.save({}));
    await rerun.rerun();
    await changeReview(unmarked.review.id, { latestDoneRunId: null });
    const underWay = { answerId: provisional.review.answer_id, judge: 'llm', state: 'running', createdAt: new Date() };
    const [{ id: latestRunId }] = await app.ctx.db.insert(runs).values(underWay).returning();
    await changeReview(provisional.review.id, { latestRunId });
    await must((await app.addTeacher()).put(`${drafted.path}/draft`, { revision: 0 }));

    const asked = [...all, plain].map(({ review }) => seen(review));
    const approve = (list) => must(app.teacher.post('/reviews/approve', { reviews: list }));
    const { approved, skipped } = await approve([...asked, { ...asked[0], id: 999_999 }]);
    expect(approved).toEqual([plain.review.id, saved.review.id]);
    expect(skipped.map(({ code }) => code)).toEqual([
      'stale',
      'stale',
      'no_evaluation',
      'provisional',
      'draft',
      'missing',
    ]);
    const scores = await Promise.all(all.map(async ({ studentSees }) => (await studentSees()).final_score));
    expect(scores).toEqual([plain.review.final_score, 91, null, null, null, null, null]);
    expect((await plain.staffSees()).history).toMatchObject([{ action: 'approved', score: scores[0] }]);
    expect((await approve([asked[0]])).skipped).toMatchObject([{ reason: '이미 검수를 마친 답안입니다.' }]);
  });
});

test('the queue runs unsure first, then by question and submission, and counts what is done', async () => {
  const paper = await course.paper({ points: [50, 50] });
  const students = [await course.student(), await course.student(), await course.student()];
  const { id } = await course.assign(paper, students[0], { student_ids: students.map((student) => student.id) });
  const ids = [];
  for (const student of students) {
    const { answers } = await must(student.post(`/assessments/${id}/submit`, { answers: paper.answers(ESSAY) }));
    ids.push(...answers.map(({ review_id }) => review_id));
  }
  for (const reviewId of ids) {
    await course.marked(reviewId);
    await changeReview(reviewId, { latestIsFlagged: reviewId === ids[5] });
  }
  await course.approve(ids[2]);

  const queue = await app.teacher.get(`/review-queue?assessment_id=${id}`);
  expect(idsOf(queue)).toEqual([ids[5], ids[0], ids[4], ids[1], ids[3]]);
  expect(queue.body).toMatchObject({ total: 5, approved: 1 });
  expect(await must(app.teacher.get(`/review-queue?question_id=${paper.questionIds[0]}`))).toMatchObject({
    items: [{ student_name: students[0].name, question_number: 1, needs_attention: false }, { id: ids[4] }],
    total: 2,
    approved: 1,
  });
  expect((await must(app.teacher.get('/review-queue/groups'))).items[0]).toEqual({
    id,
    title: '주간 평가',
    is_practice: false,
    waiting: 5,
    approved: 1,
    questions: [
      { id: paper.questionIds[0], number: 1, title: '문제 1', waiting: 2, approved: 1 },
      { id: paper.questionIds[1], number: 2, title: '문제 2', waiting: 3, approved: 0 },
    ],
  });
});

test('the comment bank starts filled, is shared, ranks by use and finds decomposed Hangul', async () => {
  const second = await app.addTeacher();
  const search = async (words) => idsOf(await second.get(`/comments?search=${encodeURIComponent(words)}`));
  expect((await must(second.get('/comments'))).total).toBe(25);
  const text = '근거가 100% 짐작입니다.';
  const added = await must(app.teacher.post('/comments', { text, kind: 'comment' }));
  expect(await must(second.post('/comments', { text: text.normalize('NFD'), kind: 'comment' }))).toEqual(added);
  expect(await search('짐작 근거'.normalize('NFD'))).toEqual([added.id]);
  expect(await search('%')).toEqual([added.id]);

  expect((await search('근거')).indexOf(added.id)).toBeGreaterThan(0);
  expect((await must(second.post(`/comments/${added.id}/use`))).use_count).toBe(1);
  expect((await search('근거')).indexOf(added.id)).toBe(0);

  expect(problems(await second.post('/comments', { text: ' ' }))).toEqual(['코멘트 내용을 입력해주세요.']);
  expect((await second.delete(`/comments/${added.id}`)).status).toBe(204);
  expect(await search('짐작')).toEqual([]);
  expect((await second.post(`/comments/${added.id}/use`)).status).toBe(404);
});

test('the printed sheet of an answer approved as it was shows that evaluation, whatever has been run since', async () => {
  const { review, path, rerun } = await waiting();
  await must(app.teacher.put(path, APPROVE));
  app.clock.advance(60_000);
  await rerun();
  const { answers } = await must(app.teacher.get(`/print/submissions/${review.submission_id}`));
  expect(answers[0].ai_evaluation.evaluated_at).toBe(review.ai_evaluation.evaluated_at);
});
