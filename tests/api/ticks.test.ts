import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { reviews } from '../../src/server/platform/db/schema/submissions.ts';
import { must } from '../support/client.ts';
import { idsOf, problems, setUpCoursework } from '../support/coursework.ts';
import {
  ANSWER,
  markedClass,
  POINTS,
  SENTENCES,
  setEvaluation,
  setVerdicts,
  spanOf,
  tickOn,
} from '../support/marked-class.ts';

const course = setUpCoursework();
const { app } = course;

const finding = (kind, quote, message) => ({ kind, ...spanOf(quote), message, replacement: null, source: null });
const itemsOf = ({ ai_evaluation }) => ai_evaluation.detailed_evaluation.content_evaluation.evaluation_items;
const verdictsOf = ({ ai_evaluation }) => ai_evaluation.key_points.map(({ verdict }) => verdict);

/** By default the judge finds the first point, a misreading of the second and no third: 80. */
async function judged(verdicts = ['met', 'wrong', 'missing'], fields = {}) {
  const marked = await markedClass(app);
  const [review] = marked.reviews;
  const findings = [
    finding('reversal', SENTENCES[1], '반대로 읽었습니다.'),
    finding('spelling', '역활', '역할입니다.'),
  ];
  await setVerdicts(app, review, verdicts, { findings, comment: '(나)를 오독한 답안입니다.', ...fields });
  return { ...marked, ...waysToSave(review) };
}

function waysToSave(review) {
  const path = `/reviews/${review.id}`;
  return {
    review,
    path,
    save: (decisions, rest = {}, teacher = app.teacher) => teacher.put(path, { decisions, ...rest }),
    approve: (decisions) => must(app.teacher.put(path, { decisions, status: 'approved' })),
    printed: async () => (await must(app.teacher.get(`/print/submissions/${review.submission_id}`))).answers[0],
  };
}

describe('what the student gets', () => {
  test('ticks set the score, and nothing overruled is in any field or on paper', async () => {
    const { approve, studentSees, printed } = await judged();
    await approve({ ticks: [tickOn('p2', 'met'), tickOn('p3', 'partial'), tickOn('c2', 'missing')] });
    const result = await studentSees();
    expect(verdictsOf(result)).toEqual(['met', 'met', 'partial']);
    expect(itemsOf(result)).toMatchObject([{ score: 35 }, { max_score: 0, score: -4 }]);
    expect(result).toMatchObject({
      final_score: 91,
      ai_evaluation: { total_score: 91, findings: [{ kind: 'spelling' }] },
    });
    for (const copy of [result, await printed()]) {
      expect(JSON.stringify(copy)).not.toMatch(/오독|반대로|자동 설명 [23]|다르게 썼|찾지 못했/);
      expect(JSON.stringify(copy)).toContain('자동 설명 1');
    }
  });

  test('a comment, note, hint, evidence and rationale can each be reworded or removed', async () => {
    const { approve, studentSees } = await judged();
    await approve({
      edits: [
        { part: 'comment', text: '둘째 글을 다시 읽어 봅시다.' },
        { part: 'note', id: 'p2', text: '' },
        { part: 'hint', id: 'p3', text: '수업 필기를 보세요.' },
        { part: 'evidence', id: 'p1', start: 0 },
        { part: 'rationale', id: 'c1', text: '절반쯤 왔습니다.' },
      ],
    });
    const result = await studentSees();
    expect(result.ai_evaluation.key_points).toMatchObject([
      { evidence: [] },
      { note: null },
      { hint: '수업 필기를 보세요.' },
    ]);
    expect(itemsOf(result)[0]).toMatchObject({ rationale: '절반쯤 왔습니다.', evidence: [], score: 20 });
    expect(result.teacher_review.revised_feedback).toContain('둘째 글을 다시 읽어 봅시다.');
    expect(JSON.stringify(result)).not.toMatch(/오독|자동 설명 2|둘째 문장을 견주어/);
  });

  test('a typed score hides the verdicts that contradict it, and a small change hides none', async () => {
    const { approve, studentSees } = await judged();
    const scored = (score) => ({
      item_scores: [
        { item_name: '비교', max_score: 40, score },
        { item_name: '원고지 사용법', max_score: 0, score: null },
      ],
    });
    await approve(scored(21));
    expect(verdictsOf(await studentSees())).toEqual(['met', 'wrong', 'missing']);
    await approve(scored(5));
    expect(verdictsOf(await studentSees())).toEqual(['wrong', 'missing']);
    await approve({ ...scored(35), ticks: [tickOn('p3', 'missing')] });
    const raised = await studentSees();
    expect([verdictsOf(raised), raised.final_score]).toEqual([['met', 'missing'], 95]);
    expect(JSON.stringify(raised)).not.toMatch(/오독|반대로|자동 설명 2/);
  });

  test('full marks silence every complaint, even in corrections that were filled in and sent back', async () => {
    const { path, studentSees } = await judged();
    const teacher_review = { revised_score: 100, revised_feedback: '(나)를 오독한 답안입니다.\n훌륭합니다.' };
    await must(app.teacher.put(path, { teacher_review, status: 'approved' }));
    const result = await studentSees();
    expect(verdictsOf(result)).toEqual(['met']);
    expect(result.teacher_review.revised_feedback).toContain('훌륭합니다.');
    expect(JSON.stringify(result)).not.toMatch(/오독|반대로|빠짐|잘못 씀|다르게 썼|찾지 못했|"보통"/);
  });

  test('so they do in a result of release 0.1.0, whose prose stays under half a point’s change', async () => {
    const { review, path, studentSees } = await judged();
    const item = { item_name: '비교', max_score: 40, score: 20, evaluation: '보통', evidence: [] };
    const evaluation_items = [{ ...item, rationale: '차이가 흐릿합니다.', next_step: '기준을 세우세요.' }];
    await setEvaluation(app, review, {
      total_score: 80,
      key_points: [],
      criterion_rulings: [],
      detailed_evaluation: {
        ...review.ai_evaluation.detailed_evaluation,
        base_score: 60,
        content_evaluation: { evaluation_items },
      },
      comprehensive_evaluation: {
        strengths: ['문장이 간결합니다.'],
        improvements: ['근거가 모자랍니다.'],
        overall_comment: '아쉬운 답안입니다.',
        alignment_with_intent: '중',
      },
      revision_suggestions: { specific_improvements: ['사례를 보태세요.'], reference_example: '' },
    });
    const textAfter = async (teacher_review) => {
      await must(app.teacher.put(path, { teacher_review, status: 'approved' }));
      return JSON.stringify((await studentSees()).ai_evaluation);
    };
    const COMPLAINTS = /흐릿|기준을 세우|모자랍|아쉬운|사례를/g;
    expect((await textAfter({ revised_score: 85 })).match(COMPLAINTS)).toHaveLength(5);
    expect(
      (await textAfter({ revised_score: 80.5, item_scores: [{ ...item, score: 20.5 }] })).match(COMPLAINTS),
    ).toHaveLength(4);
    for (const item_scores of [[{ ...item, score: 40 }], null]) {
      const text = await textAfter({ revised_score: 100, item_scores });
      expect([text.match(COMPLAINTS), text.includes('간결')]).toEqual([null, true]);
    }
  });

  test('an unticked doubt keeps its estimate and stays a question', async () => {
    const { approve, studentSees } = await judged(['met', 'unsure', 'unsure'], { doubts: ['확신이 없습니다.'] });
    await approve({ ticks: [tickOn('p2', 'met')] });
    expect(await studentSees()).toMatchObject({
      final_score: 95,
      ai_evaluation: {
        doubts: [],
        key_points: [{ by: 'judge' }, { by: 'teacher' }, { verdict: 'unsure', by: 'judge' }],
      },
    });
  });

  test('with no judge the ticks are the result, once every point has one', async () => {
    const { reviews, studentSees } = await markedClass(app, [ANSWER], { teacherOnly: true });
    const { save, approve } = waysToSave(reviews[0]);
    expect(reviews[0].ai_evaluation).toBeNull();
    const ticks = [tickOn('p1', 'met'), tickOn('p2', 'partial'), tickOn('p3', 'missing')];
    expect(problems(await save({ ticks: ticks.slice(1) }, { status: 'approved' }))).toEqual([
      '아직 판정하지 않은 채점 포인트가 1개 있습니다.',
    ]);
    expect(problems(await save({ ticks: [tickOn('p9', 'met')] }))).toHaveLength(1);
    await approve({ ticks });
    expect(await studentSees()).toMatchObject({
      final_score: 85,
      ai_evaluation: { total_score: 85, judge: { kind: 'teacher' }, evaluated_at: expect.stringMatching(/^\d{4}-/) },
    });
  });

  test('a review scored by hand on the default criteria of release 0.1.0 keeps them through a save', async () => {
    const {
      reviews: [review],
      studentSees,
    } = await markedClass(app, [ANSWER], { teacherOnly: true });
    const itemScores = ['이해', '논증'].map((item_name) => ({ item_name, max_score: 20, score: 15 }));
    const older = { itemScores, revisedScore: 90, revisedFeedback: '좋습니다.', reviewedAt: new Date(), revision: 1 };
    await app.ctx.db.update(reviews).set(older).where(eq(reviews.id, review.id));
    await must(app.teacher.put(`/reviews/${review.id}`, { teacher_review: { revised_score: 91 }, status: 'approved' }));
    expect((await studentSees()).teacher_review).toMatchObject({ revised_score: 91, item_scores: itemScores });
  });

  test('ticks survive a re-run', async () => {
    const { review, save, settled, studentSees, path } = await judged();
    const ticks = POINTS.map(({ id }) => tickOn(id, 'partial'));
    await must(save({ ticks }));
    await must(app.teacher.post('/reviews/evaluate-answer', { answer_id: review.answer_id }));
    const [again] = await settled();
    expect(again.evaluation_id).not.toBe(again.basis.evaluation_id);
    await must(app.teacher.put(path, { status: 'approved', evaluation_id: again.evaluation_id }));
    expect(verdictsOf(await studentSees())).toEqual(['partial', 'partial', 'partial']);
  });
});

describe('two teachers on one answer', () => {
  const note = (id, quote) => ({ id, ...spanOf(quote), kind: 'comment', text: id, replacement: null });

  test('different parts are merged, and the score follows both', async () => {
    const { save } = await judged();
    await must(save({ ticks: [tickOn('p2', 'met')], annotations: [note('첫째', '간섭')] }, { revision: 0 }));
    const theirs = { ticks: [tickOn('p3', 'met')], annotations: [note('둘째', '여건')], teacher_comments: '수고' };
    expect((await must(save(theirs, { revision: 0 }, await app.addTeacher()))).teacher_review).toMatchObject({
      revised_score: 100,
      teacher_comments: '수고',
      annotations: [{ id: '첫째' }, { id: '둘째' }],
    });
  });

  test('an overlap asks, and the side that is replaced stays in the history', async () => {
    const { save, path } = await judged();
    await must(save({ ticks: [tickOn('p2', 'met')], teacher_comments: '남는 말' }, { revision: 0 }));
    const mine = { ticks: [tickOn('p2', 'partial')] };
    expect(await save(mine, { revision: 0 })).toMatchObject({
      status: 409,
      body: { overlaps: [{ mine: 'partial', theirs: 'met' }], review: { final_score: 90 } },
    });
    expect(await must(save(mine, { revision: 0, resolution: { keep: 'mine', version: 1 } }))).toMatchObject({
      final_score: 85,
      teacher_review: { teacher_comments: '남는 말' },
    });
    expect((await must(app.teacher.get(`${path}/revisions`))).revisions[0].value.ticks).toEqual({ 'point p2': 'met' });
  });

  test('repeating an approval or a withdrawal is harmless, and so is approving after a withdrawal', async () => {
    const { save, path } = await judged();
    const approve = () => must(save({ revised_score: 88 }, { revision: 0, status: 'approved' }));
    expect(await Promise.all([approve(), approve()])).toMatchObject([{ revision: 1 }, { revision: 1 }]);
    const withdraw = () => must(app.teacher.post(`${path}/withdraw`, { revision: 1 }));
    expect([await withdraw(), await withdraw()]).toMatchObject([{ revision: 2 }, { revision: 2 }]);
    const { history, ...approved } = await approve();
    expect(approved).toMatchObject({ status: 'approved', final_score: 88 });
    expect(history.map(({ action }) => action)).toEqual(['approved', 'withdrawn', 'approved']);
  });

  test('a second tab’s stale draft is refused, and a draft takes in what a colleague saves', async () => {
    const { path, save } = await judged();
    const { version, ...work } = (await must(app.teacher.get(path))).work;
    const draft = (teacher_comments) =>
      app.teacher.put(`${path}/draft`, { ...work, version, decisions: { ...work.decisions, teacher_comments } });
    const first = await must(draft('첫째 탭'));
    expect(await draft('둘째 탭')).toMatchObject({
      status: 409,
      body: { review: { work: { version: first.version, decisions: { teacher_comments: '첫째 탭' } } } },
    });
    await must(save({ ticks: [tickOn('p2', 'met')] }, {}, await app.addTeacher()));
    expect((await must(app.teacher.get(path))).work).toMatchObject({
      version: first.version + 1,
      revision: 1,
      decisions: { teacher_comments: '첫째 탭', ticks: { 'point p2': 'met' } },
    });
  });
});

test('70.1 and 89.8 at equal weights come to 80, half up', async () => {
  const { path, student, answers } = await course.exam({ points: [50, 50] });
  const submission = await must(student.post(`${path}/submit`, { answers: answers() }));
  for (const [at, score] of [70.1, 89.8].entries()) await course.approve(submission.answers[at].review_id, score);
  expect((await must(student.get(`/submissions/${submission.id}`))).total_score).toBe(80);
  expect((await course.approve(submission.answers[0].review_id, 82.95)).final_score).toBe(83);
});

test('the list is narrowed and searched by class and by assessment', async () => {
  const { students, reviews, assessment } = await markedClass(app, [ANSWER, ANSWER]);
  await must(app.teacher.put(`/users/${students[1].id}`, { class_name: '토요 심화반' }));
  const list = async (query) => idsOf(await app.teacher.get(`/reviews?${new URLSearchParams(query)}`));
  expect(await list({ class_name: '토요 심화반' })).toEqual([reviews[1].id]);
  expect(await list({ search: '심화' })).toEqual([reviews[1].id]);
  expect((await list({ search: assessment.title })).toSorted()).toEqual(reviews.map(({ id }) => id).toSorted());
});

test('a review that is not there is a 404 with the code REVIEW_NOT_FOUND', async () => {
  for (const path of ['/reviews/999999', '/reviews/submission/999999', '/reviews/submission/999999/answer/1']) {
    expect(await app.teacher.get(path)).toMatchObject({ status: 404, body: { code: 'REVIEW_NOT_FOUND' } });
  }
});
