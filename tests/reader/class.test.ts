// The marker's main job with the real model, from an empty folder, through the built command and a browser.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, openPage } from '../support/browser.ts';
import { addUser, logIn, must, PASSWORD } from '../support/client.ts';
import { modelDir } from '../support/machine.ts';
import { addPaper, controlsOf } from '../support/management.ts';
import { serveNonsul } from '../support/process.ts';
import { sample } from '../support/samples.ts';
import { createStorage } from '../support/storage.ts';

const [question] = JSON.parse(sample('papers/apply.json')).questions;
const { keyPoints } = question.rubric;
const answers = sample('answers/apply-1.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const CLASS = [
  ['강하늘', 'strong'],
  ['나바다', 'partial'],
  ['도가람', 'misread'],
];

let storage;
let server;
let browser;
let page;
const { box, button, see } = controlsOf(() => page);

beforeAll(async () => {
  storage = await createStorage(false);
  const settings = { NONSUL_MODEL_DIR: modelDir, NONSUL_ADMIN_PASSWORD: PASSWORD, NONSUL_SAMPLES: 'false' };
  server = await serveNonsul(settings, ['--port', '0', '--data-dir', storage.folder]);
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  await server?.stop();
  await storage?.remove();
});

async function enterQuestion(paper) {
  await page.goto(`/exam-papers/${paper.id}/questions/new`);
  await box('제목').fill(question.title);
  await box('논제').fill(question.instruction);
  for (const [at, { content }] of question.passages.entries()) {
    if (at > 0) await button('제시문 추가').click();
    await box('내용').nth(at).fill(content);
  }
  await box('기준 제목').fill('이론의 적용');
  await box('기준 설명').fill('두 이론으로 실험 결과를 설명하고 방안을 제시한다.');
  for (const [at, { text, hint }] of keyPoints.entries()) {
    await button('채점 포인트 추가').click();
    await box(`채점 포인트 ${at + 1}`).fill(text);
    await page.getByRole('button', { name: `채점 포인트 ${at + 1} 자세히` }).click();
    await box('힌트').last().fill(hint);
  }
  await box('예시 답안').fill(question.rubric.sampleAnswer);
  await button('등록').click();
  await see('문제 등록 완료');
}

test('a question is entered, the reader marks a class, the teacher ticks, and the student reads exactly that', async () => {
  const teacher = await logIn(server.url);
  page = await openPage(browser, server.url, teacher);
  const paper = await addPaper(teacher, '겨울 모의 논술');
  await enterQuestion(paper);
  const [{ id: question_id }] = (await must(teacher.get(`/exam-papers/${paper.id}/questions`))).items;

  const students = await Promise.all(CLASS.map(([name]) => addUser(server.url, teacher, { name })));
  const student_ids = students.map(({ id }) => id);
  const assessment = await must(teacher.post('/assessments', { title: '1주차', exam_paper_id: paper.id, student_ids }));
  const reviews = [];
  for (const [at, [, kind]] of CLASS.entries()) {
    const content = answers.find((answer) => answer.kind === kind).text;
    const submission = await must(
      students[at].post(`/assessments/${assessment.id}/submit`, { answers: [{ question_id, content }] }),
    );
    const review = () => must(teacher.get(`/reviews/${submission.answers[0].review_id}`));
    await expect
      .poll(async () => (await review()).ai_evaluation?.judge.kind, { timeout: 300_000, interval: 2000 })
      .toBe('reader');
    reviews.push(await review());
  }
  const [strong, partial, reversed] = reviews.map(({ ai_evaluation }) => ai_evaluation.total_score);
  expect(strong).toBeGreaterThan(Math.max(partial, reversed));
  expect(reviews.map(({ needs_attention }) => needs_attention)).toMatchObject({ 0: false, 2: true });

  await page.goto(`/evaluations/${reviews[1].id}/review`);
  await see('정밀 자동 채점');
  const score = page.getByRole('spinbutton', { name: '최종 점수' });
  await score.waitFor();
  for (const key of '11112334') await page.keyboard.press(key);
  // Four and a half of eight points, over a base of 60.
  await expect.poll(() => score.inputValue()).toBe('82.5');
  await button('검수 완료').click();
  await see('첨삭이 완료되어 학생에게 공개됩니다.');

  const { submission_id, answer_id } = reviews[1];
  page = await openPage(browser, server.url, students[1], `/student/submissions/${submission_id}/answers/${answer_id}`);
  await page.getByRole('region', { name: /점수/ }).getByText('82.5').first().waitFor();
  const verdictOn = ({ text }) =>
    page.locator('li[data-verdict]').filter({ hasText: text }).getAttribute('data-verdict');
  expect(await Promise.all(keyPoints.map(verdictOn))).toEqual([
    'met',
    'met',
    'met',
    'met',
    'partial',
    'missing',
    'missing',
    'wrong',
  ]);
  await see(keyPoints[5].hint);
  for (const { hint } of keyPoints.slice(0, 4)) expect(await page.getByText(hint).count()).toBe(0);
});
