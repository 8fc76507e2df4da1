import type { Page } from 'playwright-core';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { contentGrade, roundScore } from '../../src/contract/scores.ts';
import { countCharacters } from '../../src/korean/count.ts';
import { browserForThisFile } from '../support/browser.ts';
import type { Client } from '../support/client.ts';
import { controlsOf } from '../support/management.ts';
import { approve, countCalls, FLAWED_ANSWER, holdRun, SAMPLE_ANSWER, submitMarked } from '../support/marked-answers.ts';

const app = browserForThisFile();
let teacher: Client;
let student: Client;
let page: Page;
const { alert, button, cellsOf, link, rowOf, see } = controlsOf(() => page);
const region = (name) => page.getByRole('region', { name, exact: true });
const submit = (options?) => submitMarked(teacher, student, options);
const openResults = ({ id }) => page.goto(`/student/submissions/${id}/results`);
const openAnswer = ({ id, review }) => page.goto(`/student/submissions/${id}/answers/${review.answer_id}`);
const REVIEWS_CALL = /^GET .*\/reviews\/submission\/\d+$/;

beforeAll(async () => {
  teacher = app.teacher;
  student = await app.addStudent('김민지');
});
beforeEach(async () => {
  page = await app.open(student);
});

test('the history is empty at first, then says 제출완료 with no score until the review is approved', async () => {
  await page.goto('/student/submissions');
  await see('아직 제출한 답안이 없습니다');
  const { id, review } = await submit({ title: '첫 시험지' });
  await page.reload();
  expect((await cellsOf('첫 시험지')).slice(2, 5)).toEqual(['1 / 3문항', '제출완료', '첨삭 대기']);
  await approve(teacher, review, 90);
  await page.reload();
  expect((await cellsOf('첫 시험지')).slice(3, 5)).toEqual(['제출완료', '27점']);
  await rowOf('첫 시험지').getByRole('link', { name: '결과 보기' }).click();
  await page.waitForURL(`**/student/submissions/${id}/results`);
});

test('the overview cuts answers at 300 characters and counts blank questions as 0', async () => {
  const { id, review } = await submit();
  await page.goto(`/student/submissions/${id}`);
  await page.getByText('제출 완료', { exact: true }).waitFor();
  await see(`${FLAWED_ANSWER.slice(0, 300)}…`);
  await see(`글자 수 ${countCharacters(FLAWED_ANSWER).withoutSpaces}자`);
  await button('시험지 보기').click();
  expect(await page.getByRole('dialog').getByRole('tab').allInnerTexts()).toEqual(['시험 정보', '문제']);

  await approve(teacher, review, 100);
  await page.reload();
  await see('평가 완료');
  await region('시험지 총점').getByText('30 / 100점').waitFor();
  expect(await region('시험지 총점').getByText('미작성 0점').count()).toBe(2);
  await button('시험지 보기').click();
  await page.getByRole('tab', { name: '예시 답안' }).waitFor();
  await button('닫기').click();
  await link('문제 1 상세 평가 보기').click();
  await page.waitForURL(`**/answers/${review.answer_id}`);
  await link('제출 결과').click();
  await page.waitForURL(`**/student/submissions/${id}`);
});

test('an unreleased result waits for the teacher, whose score and corrections then come first', async () => {
  const submitted = await submit();
  await openResults(submitted);
  await see('평가 준비 중입니다.');
  await see('선생님의 첨삭을 기다리고 있습니다.');
  await page.getByRole('tab', { name: '문제 1 첨삭 대기' }).waitFor();
  expect(await region('최종 점수').count()).toBe(0);

  const { total_score } = submitted.review.ai_evaluation;
  await approve(teacher, submitted.review, total_score - 5, '<script>결론</script>을 다듬으세요.');
  await page.reload();
  await region('선생님 첨삭').getByText('<script>결론</script>을 다듬으세요.').waitFor();
  await page.getByRole('list', { name: '점수 계산' }).getByText('선생님 조정 −5').waitFor();
  const headings = await page.getByRole('heading', { level: 2 }).allInnerTexts();
  expect(headings.slice(1).filter((name) => name !== '먼저 할 일')).toEqual([
    '선생님 첨삭',
    '채점 포인트',
    '항목별 평가',
  ]);
  expect(await page.getByText('아직 선생님이 검토하지 않은').count()).toBe(0);
});

test('grades change at 90, 80 and 70, stars are a twentieth of the score, and 내용 등급 ignores both', async () => {
  const submitted = await submit();
  const { evaluation_items } = submitted.review.ai_evaluation.detailed_evaluation.content_evaluation;
  for (const [score, grade, tone, stars] of [
    [90, 'A', 'success', 5],
    [89.9, 'B', 'info', 4],
    [70, 'C', 'warning', 4],
    [69, 'D', 'danger', 3],
  ]) {
    await approve(teacher, submitted.review, score);
    await openAnswer(submitted);
    expect(await page.getByRole('img', { name: `종합 등급 ${grade}` }).getAttribute('data-tone')).toBe(tone);
    await page.getByRole('img', { name: `별 5개 중 ${stars}개` }).waitFor();
    await page.getByRole('img', { name: `내용 등급 ${contentGrade(evaluation_items)}` }).waitFor();
  }
});

test('an immediate result is labelled, adds up, and has one tab to an answer that a reload keeps', async () => {
  const submitted = await submit({ release: 'immediate', texts: [SAMPLE_ANSWER, '오늘 점심은 김치찌개였다.'] });
  const { total_score, detailed_evaluation } = submitted.review.ai_evaluation;
  await openResults(submitted);
  await see('아직 선생님이 검토하지 않은');
  await region('최종 점수').getByText('기본 자동 채점').waitFor();
  const terms = await page.getByRole('list', { name: '점수 계산' }).getByRole('listitem').allTextContents();
  const figures = terms.map((term) => Number(term.replace('−', '-').match(/-?[\d.]+/)[0]));
  expect(figures.pop()).toBe(total_score);
  expect(figures.reduce((a, b) => a + b)).toBeCloseTo(total_score);
  const earning = detailed_evaluation.content_evaluation.evaluation_items.filter(({ kind }) => kind !== 'deduction');
  for (const { item_name, score } of earning) {
    expect(await page.getByRole('progressbar', { name: item_name }).getAttribute('aria-valuenow')).toBe(String(score));
  }
  const second = submitted.reviews[1].final_score;
  const total = roundScore(total_score * 0.3 + second * 0.4);
  await region('시험지 총점').getByText(`${total} / 100점`).waitFor();

  await page.getByRole('tab', { name: '문제 2 평가 완료' }).click();
  await page.waitForURL(/answer=/);
  await page.reload();
  await region('최종 점수').getByText(`${second} / 100점`, { exact: true }).waitFor();
  expect(await page.getByRole('tablist', { name: '문제별 결과' }).getByRole('tab').count()).toBe(2);
});

test('on a phone and by keyboard, a finding lights its words and shows its source', async () => {
  const submitted = await submit({ release: 'immediate' });
  const { findings } = submitted.review.ai_evaluation;
  await page.setViewportSize({ width: 360, height: 740 });
  await openAnswer(submitted);
  const answer = page.getByRole('tabpanel', { name: '내 답안' });
  expect(await answer.getByRole('paragraph').first().textContent()).toBe(FLAWED_ANSWER);

  const place = findings.findIndex(({ kind }) => kind === 'copied');
  await button(`${place + 1}번 옮겨 쓴 문장`).press('Enter');
  await page
    .getByRole('dialog')
    .getByRole('figure', { name: '제시문 (가)' })
    .getByText(findings[place].source.quote)
    .waitFor();
  expect((await answer.getByRole('mark').allTextContents()).join('')).toBe(findings[place].quote);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('polling runs every 3000 ms while marking is under way, and stops when it ends or the page is left', async () => {
  const submitted = await submit({ release: 'immediate' });
  const finish = await holdRun(app, submitted.review, 'running');
  const polls = countCalls(page, REVIEWS_CALL);
  await page.clock.install();
  const requested = page.waitForResponse('**/evaluate-answer');
  await openResults(submitted);
  await requested;
  await page.waitForLoadState('networkidle');
  await page.getByRole('tab', { name: '문제 1 분석 중' }).waitFor();

  // Each reply restarts the timer, so after one that comes while the clock is paused the wait is exact.
  const replied = () => page.waitForResponse(/reviews\/submission/).then((reply) => reply.finished());
  await Promise.all([replied(), page.clock.pauseAt(Date.now() + 60_000)]);
  await finish();
  let before = polls();
  await page.clock.runFor(2900);
  expect(polls()).toBe(before);
  await Promise.all([replied(), page.clock.runFor(200)]);
  await page.clock.resume();
  await region('최종 점수').waitFor();
  await region('시험지 총점').getByText('/ 100점').waitFor();

  before = polls();
  await page.clock.runFor(10_000);
  expect(polls()).toBe(before);

  await holdRun(app, submitted.review, 'running', { keepEvaluation: true });
  await page.reload();
  await see('잠정 결과입니다');
  await link('제출 기록').click();
  await page.getByRole('table').first().waitFor();
  before = polls();
  await page.clock.runFor(10_000);
  expect(polls()).toBe(before);
});

test('three openings each ask for the unapproved answer alone, and there is still one run and one score', async () => {
  const submitted = await submit({ release: 'immediate', texts: [FLAWED_ANSWER, SAMPLE_ANSWER] });
  const { review } = submitted;
  await approve(teacher, submitted.reviews[1], 80);
  for (let opening = 0; opening < 3; opening += 1) {
    const [reply] = await Promise.all([page.waitForResponse('**/evaluate-answer'), openResults(submitted)]);
    expect(reply.request().postDataJSON()).toEqual({ answer_id: review.answer_id });
    await region('최종 점수').getByText(`${review.final_score} / 100점`).waitFor();
  }
  expect((await teacher.get(`/reviews/${review.id}`)).body.runs).toHaveLength(1);
});

test('a result that fails to load is an error with a retry, and the answer stays on show', async () => {
  const submitted = await submit({ release: 'immediate' });
  await page.route('**/api/v1/reviews/**', (route) => route.abort());
  await openResults(submitted);
  await alert('평가 결과를 불러오지 못했습니다.').waitFor();
  await page.getByRole('tabpanel', { name: '내 답안' }).getByText('복원은 안되요.').waitFor();
  await see('AI 평가 요청 중 네트워크 오류가 발생했습니다.');
  expect(await page.getByText('아직 평가 결과가 없습니다').count()).toBe(0);
  await page.unrouteAll();
  await button('다시 시도').click();
  await region('최종 점수').waitFor();
});

test('the answer page is analysing, then unevaluated without the cause, then evaluated, and has a guide', async () => {
  const submitted = await submit({ release: 'immediate' });
  await holdRun(app, submitted.review, 'queued');
  await openAnswer(submitted);
  await page.getByRole('status').getByText('분석 중').waitFor();

  const finish = await holdRun(app, submitted.review, 'failed', { error: '모델 서버가 응답하지 않습니다.' });
  await page.reload();
  expect(await alert('마치지 못했습니다').innerText()).not.toContain('모델 서버');
  await finish();
  await button('AI 평가 요청').click();
  await page.getByRole('status').getByText('평가 완료').waitFor();

  await button('평가 가이드').click();
  const parts = page.getByRole('dialog').getByRole('heading', { level: 3 });
  expect(await parts.allInnerTexts()).toEqual(['점수 구간', '개선 팁', '문제 정보', '분석 방법']);
});

test('a double click sends once, on a button and on a form, however fast it is', async () => {
  const submitted = await submit({ release: 'immediate' });
  await openAnswer(submitted);
  const rewrites = countCalls(page, /^POST .*\/rewrite$/);
  await button('다시 쓰기').evaluate((element) => [element.click(), element.click()]);
  await page.waitForURL('**/start');
  expect(rewrites()).toBe(1);

  page = await app.open(teacher, '/students');
  const registrations = countCalls(page, /^POST .*\/users\/?$/);
  await button('학생 등록').click();
  await page.getByRole('textbox', { name: '이름' }).fill('두번');
  const number = page.getByRole('textbox', { name: '학번' });
  await number.fill('2222');
  await number.evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()]);
  await number.waitFor({ state: 'hidden' });
  expect(registrations()).toBe(1);
});

test("on a phone a toast leaves the exam's clock in view", async () => {
  const { paper, review } = await submit();
  const { body: timed } = await teacher.post('/assessments', {
    ...{ title: '시간 평가', exam_paper_id: paper.id, student_ids: [review.student_id] },
    settings: { duration_minutes: 50 },
  });
  await student.post(`/assessments/${timed.id}/start`);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`/student/assessments/${timed.id}/start`);
  await page.getByRole('button', { name: '문제 3 (' }).click();
  await button('제출').click();
  const clock = await page.getByRole('timer').boundingBox();
  const toast = page.locator('[data-sonner-toast]');
  await expect
    .poll(async () => (await toast.boundingBox()).y, { timeout: 3000 })
    .toBeGreaterThan(clock.y + clock.height);
});

test('a missing answer gives an alert with a way back', async () => {
  const { id } = await submit();
  await page.goto(`/student/submissions/${id}/answers/999999`);
  await alert('답안 정보를 찾을 수 없습니다.').waitFor();
  await button('돌아가기').click();
  await page.waitForURL(`**/student/submissions/${id}`);
});

test('the overview calls a score provisional for as long as the result page does', async () => {
  const submitted = await submit({ release: 'immediate' });
  const finish = await holdRun(app, submitted.review, 'running', { keepEvaluation: true });
  await openAnswer(submitted);
  await see('잠정 결과');
  await link('제출 결과').click();
  await region('시험지 총점').waitFor();
  await expect.poll(() => page.getByText('잠정 결과').count()).toBe(2);
  expect(await page.getByText('평가 완료').count()).toBe(0);
  await finish();
  await see('평가 완료');
  expect(await page.getByText('잠정 결과').count()).toBe(0);
  expect(await page.getByText('첨삭 대기').count(), 'a result on show waits for nobody').toBe(0);
});

test('평가 완료 needs every answer to have its result', async () => {
  const { id, review } = await submit({ texts: [FLAWED_ANSWER, SAMPLE_ANSWER] });
  await approve(teacher, review, 80);
  await page.goto(`/student/submissions/${id}`);
  await page.getByText('제출 완료', { exact: true }).waitFor();
  expect(await page.getByText('평가 완료').count()).toBe(0);
});
