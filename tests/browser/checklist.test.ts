// What a student reads of each kind of result, on screen and on the printed sheet.
import { eq } from 'drizzle-orm';
import { beforeAll, expect, test, vi } from 'vitest';
import { runs } from '../../src/server/platform/db/schema/submissions.ts';
import { browserForThisFile, PHONE, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { attachPhoto } from '../support/photos.ts';

const app = browserForThisFile();

const FREEDOM = '(가)는 자유를 남의 간섭이 없는 상태로 본다.';
const ROLE =
  '국가는 물러나 있어야 좋은 것이고 그래야 사람들이 저마다 바라는 대로 살 수 있으며 나는 그런 나라에서 살고 싶다.';
const ANSWER = `${FREEDOM} (나)도 간섭이 없으면 자유롭다고 본다.\n${ROLE}`;
const HINT = '(나)가 말하는 ‘여건’이 무엇인지 찾아보세요.';
const PASSAGE = '여건이 없는 사람에게 선택은 빈말이다. 국가는 자유의 여건을 마련해야 한다.';

const ESSAY = {
  title: '문제 2-1',
  instruction: '(가)와 (나)의 자유관을 비교하시오.',
  points: 20,
  passages: [
    { key: '가', content: '자유란 누구의 간섭도 받지 않는 것이다. 국가는 개인의 선택에서 물러나야 한다.' },
    { key: '나', content: PASSAGE },
  ],
  rubric: {
    criteria: [
      { id: 'compare', kind: 'content', title: '비교', description: '두 자유관을 견준다.' },
      { id: 'self', kind: 'deduction', title: '개인적 소감', description: '소감을 쓰면 감점한다.', points: 2 },
    ],
    keyPoints: [
      { id: 'ga', text: '(가)에서 자유는 간섭이 없는 상태이다.', passages: ['가'] },
      { id: 'na', text: '(나)에서 자유는 선택할 여건을 갖춘 상태이다.', passages: ['나'], weight: 2, hint: HINT },
      { id: 'state', text: '두 글은 국가의 역할을 달리 본다.', hint: '국가가 무엇을 해야 한다고 하나요?' },
    ],
  },
};

const at = (quote, text = ANSWER) => ({ start: text.indexOf(quote), end: text.indexOf(quote) + quote.length, quote });
const finding = (kind, quote, message, replacement = null) => ({
  ...at(quote),
  kind,
  message,
  replacement,
  source: null,
});
const ticks = (verdicts) =>
  Object.entries(verdicts).map(([id, verdict]) => ({ on: id === 'self' ? 'criterion' : 'point', id, verdict }));

let student;
beforeAll(async () => {
  student = await app.addStudent('김민지');
});

const settled = (reviewId) =>
  vi.waitFor(
    async () => {
      const review = await must(app.teacher.get(`/reviews/${reviewId}`));
      expect(['queued', 'running']).not.toContain(review.marking?.state);
      return review;
    },
    { timeout: 60_000, interval: 100 },
  );

/** Answers the first of a new paper's questions, with text or else a photo. Results are released at once. */
async function answer(questions, content) {
  const post = (path, body) => must(app.teacher.post(path, body));
  const paper = await post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 });
  const ids = [];
  for (const question of questions) ids.push((await post('/questions', { ...question, examPaperId: paper.id })).id);
  const { id } = await post('/assessments', {
    ...{ title: '주간 평가', exam_paper_id: paper.id, student_ids: [student.id] },
    settings: { result_release: 'immediate' },
  });
  await must(student.post(`/assessments/${id}/start`));
  if (!content) await must(attachPhoto(student, { assessment_id: id, question_id: ids[0] }));
  const answers = content ? [{ question_id: ids[0], content }] : [];
  return settled((await must(student.post(`/assessments/${id}/submit`, { answers }))).answers[0].review_id);
}

/** Changes a stored evaluation to what another judge, or an earlier release, would have left. */
async function restate({ evaluation_id, ai_evaluation: evaluation }, change) {
  change(evaluation);
  await app.ctx.db.update(runs).set({ evaluation }).where(eq(runs.id, evaluation_id));
}

const approve = ({ id }, decisions) => must(app.teacher.put(`/reviews/${id}`, { status: 'approved', decisions }));
const resultPath = (review) => `/student/submissions/${review.submission_id}/answers/${review.answer_id}`;
const sheetPath = (review) => `/print/submissions/${review.submission_id}`;
const rowsOf = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('listitem');
const textsOf = async (rows) => (await rows.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
const scoreOf = (page) => page.getByRole('region', { name: '최종 점수' });

test('a ticked result is a checklist that adds up, says each thing once, and prints the same', async () => {
  const review = await answer([ESSAY, { ...ESSAY, title: '문제 2-2' }], ANSWER);
  await restate(review, (evaluation) => {
    evaluation.key_points[0].evidence = [{ ...at(FREEDOM), sentence: 1 }];
    evaluation.findings = [
      finding('ungrounded', '간섭이 없으면 자유롭다', '제시문에 근거가 없는 말입니다.'),
      finding('rewrite', ROLE, '소감을 덜어 냈습니다.', ROLE.replace('있으며 나는 그런 나라에서 살고 싶다', '있다')),
    ];
  });
  await approve(review, { ticks: ticks({ ga: 'met', na: 'missing', state: 'partial', self: 'missing' }) });

  const page = await app.open(student, resultPath(review), { viewport: PHONE });
  await see(page.getByRole('heading', { name: '문제 2-1', exact: true }));
  // 1.5 of 4 weights earn 15 of 40, and the deduction of 2 points in 20 costs 4: 11 of 40 is 5.5 of 20.
  expect(await textsOf(rowsOf(page, '점수 계산'))).toEqual([
    '기본 점수 60',
    '항목 점수 +15 40점 만점',
    '감점 항목 −4',
    '합계 = 71',
  ]);
  expect(await scoreOf(page).innerText()).toMatch(/선생님 점수.*5\.5 \/ 20점/s);
  expect(await scoreOf(page).innerText()).not.toContain('자동 채점');
  const points = rowsOf(page, '채점 포인트');
  expect((await textsOf(points)).map((text) => text.split(' 비중')[0])).toEqual(['1 충족', '2 빠짐', '3 일부 충족']);
  expect(await textsOf(rowsOf(page, '먼저 할 일'))).toEqual([
    '채점 포인트 2번 빠진 내용을 채워 쓰세요. +20점',
    '채점 포인트 3번 모자란 부분을 마저 쓰세요. +5점',
  ]);
  await see(page.getByText('채점 포인트 1, 2, 3번의 충족률은 37.5%입니다.'));
  const shown = await page.getByRole('main').innerText();
  for (const once of [HINT, ESSAY.rubric.keyPoints[1].text, '채점 포인트 3개'])
    expect(shown.split(once)).toHaveLength(2);

  const sentence = points.first().getByRole('button', { name: FREEDOM });
  await sentence.press('Enter');
  const lit = page.getByRole('tabpanel', { name: '내 답안' }).getByRole('mark');
  expect((await lit.allTextContents()).join('')).toBe(FREEDOM);
  const { y } = await lit.first().boundingBox();
  expect(y > 0 && y < PHONE.height).toBe(true);
  await page.getByRole('button', { name: '표시 끄기' }).click();
  await see(sentence.and(page.locator(':focus')));

  await page.getByRole('button', { name: '채점 포인트 2번' }).click();
  await points.and(page.locator(':focus')).getByText('제시문 (나) 보기').click();
  await see(points.nth(1).getByText(PASSAGE));
  const rewritten = rowsOf(page, '답안에 표시한 곳').filter({ hasText: '문단 고쳐 쓰기' });
  expect(await rewritten.getByRole('insertion').allTextContents()).toEqual(['있다.']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  await page.goto(sheetPath(review));
  await see(page.getByRole('row', { name: /^2 빠짐/ }).getByText(HINT));
  await see(page.getByRole('row', { name: /^개인적 소감 -4/ }));
  await see(page.getByText('시험지 총점 35.5 / 100점'));
  expect(await page.getByRole('insertion').allTextContents()).toEqual(['있다.']);
});

test('a doubt is put as a question, and an open result notices its approval', async () => {
  const review = await answer([ESSAY], ANSWER);
  await restate(review, ({ key_points }) => Object.assign(key_points[2], { verdict: 'unsure', evidence: [] }));
  const page = await app.open(student);
  await page.clock.install();
  await page.goto(`/student/submissions/${review.submission_id}/results`);
  await see(rowsOf(page, '채점 포인트').last().getByText('이 내용을 답안에 분명히 썼나요?'));
  await see(page.getByRole('heading', { name: 'AI 분석 결과' }));
  await page.waitForLoadState('networkidle');

  await approve(review, { revised_score: 100, revised_feedback: '더 고칠 데가 없습니다.' });
  await page.clock.runFor(30_000);
  await see(page.getByText('더 고칠 데가 없습니다.'));
  await see(page.getByRole('heading', { name: '평가 결과' }));
  expect(await page.getByRole('main').innerText()).not.toMatch(/빠짐|확인 필요|먼저 할 일|검토하지 않은/);
});

test('a result of release 0.1.0 keeps its reasons and lists', async () => {
  const review = await answer([ESSAY], ANSWER);
  await restate(review, (evaluation) => {
    Object.assign(evaluation, { key_points: [], criterion_rulings: [] });
    evaluation.detailed_evaluation.content_evaluation.evaluation_items = [
      {
        ...{ item_name: '비교', max_score: 40, score: 20, evaluation: '보통', next_step: '(나)를 다시 읽으세요.' },
        ...{ rationale: '1번 문장에서 (가)를 다루었습니다.', evidence: [{ ...at(FREEDOM), sentence: 1 }] },
      },
    ];
    evaluation.comprehensive_evaluation.strengths = ['(가)를 바르게 읽었습니다.'];
  });
  const page = await app.open(student, resultPath(review));
  for (const text of ['1번 문장에서', '(나)를 다시 읽으세요.', '(가)를 바르게 읽었습니다.'])
    await see(page.getByText(text));
  await page.getByText('근거가 된 문장 1개').click();
  await see(page.getByRole('blockquote').filter({ hasText: `1번 ${FREEDOM}` }));
});

test('a short answer is shown blank by blank, with nothing that belongs to an essay', async () => {
  const question = {
    title: '표현법',
    instruction: '빈칸을 채우시오.',
    kind: 'short',
    answerKey: [['역설법'], ['반어법']],
  };
  const page = await app.open(student, resultPath(await answer([question], '(1) 역설법\n(2) 은유법')));
  await see(rowsOf(page, '정답 확인').first());
  expect(await textsOf(rowsOf(page, '정답 확인'))).toEqual([
    '(1) 정답: 역설법 맞음 내 답: 역설법',
    expect.stringContaining('(2) 정답: 반어법 틀림 내 답: 은유법'),
  ]);
  expect(await page.getByRole('main').innerText()).not.toMatch(/원고지|등급|분량|글자 수|채점 포인트/);
});

test('a solution that no judge marks waits for the teacher with no score, and shows its formulas', async () => {
  const keyPoints = [{ id: 'root', text: '$$x=2$$를 구한다.' }];
  const solution = '$$x^2=4$$이고 양수이므로 $$x=2$$이다.';
  const question = { title: '방정식', instruction: '양수 x를 구하시오.', kind: 'worked', rubric: { keyPoints } };
  const review = await answer([question], solution);
  const page = await app.open(student, resultPath(review));
  await see(page.getByText('선생님의 채점을 기다리고 있습니다.'));
  await see(page.getByRole('tabpanel', { name: '내 답안' }).locator('.katex').nth(1));
  expect(await page.getByRole('main').innerText()).not.toMatch(/0 ?점|\/ 100|첨삭 대기/);

  const annotations = [{ ...at('x=2', solution), id: 'a', kind: 'praise', text: '부호를 잘 따졌습니다.' }];
  await approve(review, { ticks: ticks({ root: 'met' }), annotations });
  await page.goto(sheetPath(review));
  await see(page.getByRole('row', { name: /^1 충족/ }).locator('.katex'));
  await see(page.getByRole('mark').locator('.katex'));
});

test('an answer of photos prints its criterion scores, and is shown beside its rewrite', async () => {
  const review = await answer([ESSAY], '');
  const item_scores = review.scorable_items.map((item) => ({ ...item, score: item.max_score ? 25 : 0 }));
  await approve(review, { item_scores, revised_feedback: '글씨를 또박또박 쓰세요.' });
  const page = await app.open(student, sheetPath(review));
  await see(page.getByRole('row', { name: '비교 25 / 40' }));

  const { id } = await must(student.post(`/answers/${review.answer_id}/rewrite`));
  await page.goto(`/student/assessments/${id}/start`);
  await see(page.getByText('글씨를 또박또박 쓰세요.'));
  await see(page.getByRole('img', { name: '1쪽' }));
});

test('a rewrite is compared point by point, with a warning while the two were marked in different ways', async () => {
  const review = await answer([ESSAY], ANSWER);
  await approve(review, { ticks: ticks({ ga: 'met', na: 'wrong', state: 'missing' }) });
  const { id } = await must(student.post(`/answers/${review.answer_id}/rewrite`));
  const answers = [{ question_id: review.question_id, content: `${FREEDOM} (나)는 여건이 있어야 자유롭다고 본다.` }];
  const rewrite = await settled(
    (await must(student.post(`/assessments/${id}/submit`, { answers }))).answers[0].review_id,
  );

  const page = await app.open(student, `/student/answers/${rewrite.answer_id}/comparison`);
  await see(page.getByText('두 글을 채점한 방법이 다릅니다'));
  await approve(rewrite, { ticks: ticks({ ga: 'met', na: 'met', state: 'missing' }) });
  await page.reload();
  await see(page.getByText('새로 충족한 포인트 1개'));
  expect((await textsOf(rowsOf(page, '채점 포인트의 변화')))[1]).toMatch(/잘못 씀 충족$/);
  expect(await page.getByText('채점한 방법이 다릅니다').count()).toBe(0);
});
