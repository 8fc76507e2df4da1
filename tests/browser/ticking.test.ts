import type { Page } from 'playwright-core';
import { beforeEach, expect, test } from 'vitest';
import { browserForThisFile } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { controlsOf } from '../support/management.ts';
import { ANSWER, markedClass, PHOTO, POINTS, SENTENCES, setVerdicts, spanOf, tickOn } from '../support/marked-class.ts';

const app = browserForThisFile();
let page: Page;
const { box, button, link, see, select } = controlsOf(() => page);
const scoreBox = (name = '최종 점수') => page.getByRole('spinbutton', { name });
const expectScore = (score) => expect.poll(() => scoreBox().inputValue()).toBe(String(score));
const stored = ({ id }) => must(app.teacher.get(`/reviews/${id}`));

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
async function openReview({ id }, on = page) {
  await on.goto(`/evaluations/${id}/review`);
  await on.getByRole('spinbutton', { name: '최종 점수' }).waitFor();
}

beforeEach(async () => {
  page = await app.open(app.teacher);
});

test('the rules mark a class, the teacher corrects it by ticking, and the student reads exactly that', async () => {
  const { reviews, students, assessment, settled } = await markedClass(app, [
    ANSWER,
    SENTENCES[0],
    `${SENTENCES[1]} 자유는 소중하다.`,
  ]);
  await page.goto('/evaluations');
  await link(`${assessment.title} 문제 1 포인트별 채점`).click();
  await page.getByRole('heading', { name: POINTS[0].text }).waitFor();
  await press('1', '1', '1');
  await button(/^1\. .* 끝$/).waitFor();
  await see('판정은 누를 때마다 저장됩니다');

  await link('김민지').click();
  await page.getByRole('list', { name: '채점 포인트' }).getByText('선생님 판정 충족').waitFor();
  await press('j', '4', '2', '3');
  await expectScore(81);
  await see('배점 기준 10.5 / 20점');
  expect(await box('첨삭 내용').inputValue()).toContain(POINTS[1].hint);
  await press('k', 'k');
  await button('설명 고치기').click();
  await box('설명').fill('여건을 결과로 읽었습니다.');
  await press('Control+Enter');
  await see('첨삭이 완료되어 학생에게 공개됩니다.');
  expect((await settled()).map(({ status }) => status)).toEqual(['approved', 'pending_review', 'pending_review']);

  page = await app.open(
    students[0],
    `/student/submissions/${reviews[0].submission_id}/answers/${reviews[0].answer_id}`,
  );
  await see('여건을 결과로 읽었습니다.');
  const verdictOn = ({ text }) =>
    page.locator('li[data-verdict]').filter({ hasText: text }).getAttribute('data-verdict');
  expect(await Promise.all(POINTS.map(verdictOn))).toEqual(['met', 'wrong', 'partial']);
  await page.getByRole('region', { name: /점수/ }).getByText('81').first().waitFor();
  expect(await page.getByText(POINTS[0].hint).count()).toBe(0);
});

test('evidence is lit, a rewritten paragraph is a diff to accept, and 8 rows of corrections fit a laptop', async () => {
  const {
    reviews: [review],
    studentSees,
  } = await markedClass(app);
  const finding = (kind, quote, message, replacement = null) => ({
    kind,
    ...spanOf(quote),
    message,
    replacement,
    source: null,
  });
  const rewritten = ANSWER.replace('드러난다', '가장 뚜렷하다');
  await setVerdicts(app, review, ['met', 'wrong', 'unsure'], {
    findings: [
      finding('rewrite', ANSWER, '결론을 또렷하게 고쳤습니다.', rewritten),
      finding('reversal', SENTENCES[1], '반대로 읽었습니다.'),
      finding('ungrounded', SENTENCES[2], '근거가 없습니다.'),
    ],
  });
  await page.setViewportSize({ width: 1366, height: 650 });
  await openReview(review);
  const corrections = await box('첨삭 내용').evaluate((area) => ({
    rows: Math.floor(area.clientHeight / Number.parseFloat(getComputedStyle(area).lineHeight)),
    isWhole: area.getBoundingClientRect().bottom <= area.closest('section').getBoundingClientRect().bottom,
  }));
  expect(corrections).toEqual({ rows: 8, isWhole: true });

  const lit = async () => (await box('학생 답안').locator('mark').allInnerTexts()).join('');
  const suggestions = page.getByRole('list', { name: '답안에 표시한 곳' });
  await suggestions.locator('ins').filter({ hasText: '뚜렷하다' }).waitFor();
  await press('j');
  await expect.poll(lit).toBe(SENTENCES[1]);
  // The reversal comes first among the suggestions once the rewrite is accepted, and goes with its verdict.
  await press('y', '1');
  await suggestions.getByText('반대로 읽었습니다.').waitFor({ state: 'detached' });
  await press('x', 'w');
  await button('총평 지우기').click();
  await button('검수 완료').click();
  await see('첨삭이 완료되어');
  expect(await studentSees()).toMatchObject({
    ai_evaluation: { findings: [], comprehensive_evaluation: { overall_comment: '' } },
    teacher_review: { annotations: [{ quote: ANSWER, replacement: rewritten }] },
  });
});

test('the judge’s verdicts are confirmed in bulk, and a new weight is previewed before it is applied', async () => {
  const { reviews, assessment, question, changePoints, settled } = await markedClass(app, [ANSWER, ANSWER, ANSWER]);
  for (const [at, verdict] of ['met', 'missing', 'unsure'].entries())
    await setVerdicts(app, reviews[at], [verdict, 'met', 'met']);
  await changePoints(POINTS.map((point) => ({ ...point, weight: 1 })));
  await page.goto(`/evaluations/class/${assessment.id}/${question.id}`);
  await button('자동 판정 2건 그대로 확정').waitFor();
  await press('a');
  await button(/^1\. .* 1건 남음$/).waitFor();
  await press('3', 'u');
  await see('판정은 누를 때마다 저장됩니다');
  expect((await settled()).map(({ work }) => work.decisions.ticks['point p1'])).toEqual(['met', 'missing', undefined]);

  await button('새 기준 미리 보기').click();
  await see('80점 → 86.7점 (+6.7)');
  await button('답안 3건에 적용').click();
  await see('답안 3건에 새 기준을 적용했습니다');
  expect((await stored(reviews[1])).final_score).toBe(86.7);
});

test('one key accepts a group of short answers', async () => {
  const short = { kind: 'short', answerKey: ['역설법'], rubric: null, instruction: '표현법을 쓰시오.' };
  const { assessment, question, settled } = await markedClass(app, ['모순 어법', '모순어법', '반어법'], short);
  await page.goto(`/evaluations/class/${assessment.id}/${question.id}`);
  await see('모순 어법 / 모순어법');
  await press('y');
  await see('2명의 점수가 바뀌었습니다');
  await expect.poll(() => button('오답 확정').isEnabled()).toBe(true);
  await press('x');
  await see('확인할 답이 남지 않았습니다');
  expect((await settled()).map(({ final_score }) => final_score)).toEqual([100, 100, 0]);
});

test('two tabs and a colleague lose nothing, and what gave way comes back from 기록', async () => {
  const {
    reviews: [review],
  } = await markedClass(app);
  await setVerdicts(app, review, ['met', 'missing', 'missing']);
  const tab = await app.open(app.teacher);
  await tab.route('**/api/v1/reviews/*/draft', (route) => route.abort());
  await Promise.all([openReview(review), openReview(review, tab)]);
  await tab.getByRole('textbox', { name: '코멘트' }).fill('둘째 탭의 말');
  await press('j', '1');
  await box('코멘트').fill('처음 쓴 의견');
  await see('임시 저장됨');
  await tab.unrouteAll();
  await tab.getByRole('button', { name: '이 화면의 내용 쓰기' }).click();
  await expect.poll(() => box('코멘트').inputValue(), { timeout: 15_000 }).toBe('둘째 탭의 말');
  await tab.close();

  const colleague = await app.addTeacher();
  await must(
    colleague.put(`/reviews/${review.id}`, { status: 'approved', decisions: { ticks: [tickOn('p3', 'met')] } }),
  );
  await see('검수를 마쳐 학생에게 공개했습니다');
  await expectScore(100);

  await page.getByRole('tab', { name: '기록' }).click();
  await page.getByText('바꾸기 전의 내 임시 저장').click();
  await page
    .getByRole('group')
    .filter({ hasText: '내 임시 저장' })
    .getByRole('button', { name: '이 내용 불러오기' })
    .click();
  await expect.poll(() => box('코멘트').inputValue()).toBe('처음 쓴 의견');
});

test('on an answer of photos a typed final score stands when a criterion is scored, as an adjustment', async () => {
  const {
    reviews: [review],
  } = await markedClass(app, [PHOTO]);
  await openReview(review);
  await scoreBox().fill('88');
  await scoreBox('비교').fill('20');
  await see('선생님 조정 +8');
  await scoreBox('원고지 사용법').fill('-2');
  await see('선생님 조정 +10');
  await expectScore(88);
});

test('a question that only a teacher marks has no machine score, and is marked by ticks alone', async () => {
  const { reviews, studentSees } = await markedClass(app, [ANSWER], { teacherOnly: true });
  await openReview(reviews[0]);
  await see('판정하지 않은 포인트 3개');
  expect(await scoreBox().inputValue()).toBe('');
  await press('1', '2', '3');
  await expectScore(85);
  await button('검수 완료').click();
  await see('첨삭이 완료되어');
  expect(await studentSees()).toMatchObject({ final_score: 85, ai_evaluation: { judge: { kind: 'teacher' } } });
});

test('choosing another assessment in 평가 관리 drops the rows that it hides from the choice', async () => {
  const [first, second] = [await markedClass(app), await markedClass(app, [ANSWER, ANSWER])];
  await page.goto(`/evaluations?assessment=${first.assessment.id}`);
  await button('대기 1건 모두 선택').click();
  await button('선택한 1건 검수 완료').waitFor();
  await select('평가').selectOption(second.assessment.title);
  await button('대기 2건 모두 선택').waitFor();
  expect(await button(/^선택한/).count()).toBe(0);
  await button('대기 2건 모두 선택').click();
  await button('선택한 2건 검수 완료').click();
  await button('검수 완료').click();
  const approvedIn = async ({ assessment }) =>
    (await app.teacher.get(`/reviews?status=approved&assessment_id=${assessment.id}`)).body.total;
  await expect.poll(() => approvedIn(second)).toBe(2);
  expect(await approvedIn(first)).toBe(0);
});
