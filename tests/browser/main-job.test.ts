// The product's main job from an empty folder, through the built command, by clicking and typing alone.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, openPage, see } from '../support/browser.ts';
import { serveNonsul } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';

const [sample] = JSON.parse(readFileSync('assets/samples/papers/classify.json', 'utf8')).questions;
const CORRECTIONS = '두 입장을 가르는 기준을 첫 문장에 밝혀 보세요.';

let storage;
let server;
let browser;

beforeAll(async () => {
  storage = await createStorage(false);
  server = await serveNonsul({ NONSUL_JUDGE: 'rules' }, ['--port', '0', '--data-dir', storage.folder]);
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  await server?.stop();
  await storage?.remove();
});

const named = (name) => new RegExp(`^${name}( ?\\*| ?\\(필수\\))?$`);
const field = (page, name) => page.getByLabel(named(name)).and(page.locator('input, select, textarea')).first();
const press = (scope, name) =>
  scope
    .getByRole('button', { name, exact: true })
    .or(scope.getByRole('link', { name, exact: true }))
    .first()
    .click();

async function logInAsPrinted(username) {
  const [, password] = server.output.stdout.match(new RegExp(`아이디: ${username}\\s+비밀번호: (\\S+)`));
  const page = await openPage(browser, server.url, null, '/admin/login');
  await field(page, '아이디').fill(username);
  await field(page, '비밀번호').fill(password);
  await press(page, '로그인');
  await page.waitForURL((url) => url.pathname !== '/admin/login');
  return page;
}

async function writeAndSubmit(page) {
  await page.getByRole('textbox', { name: '문제 1 답안' }).fill(sample.rubric.sampleAnswer);
  await press(page, '제출');
  await press(page.getByRole('alertdialog'), '제출');
  await page.waitForURL(/\/student\/submissions/);
}

test('an essay goes from a new paper to an approved result that its student reads', async () => {
  const teacher = await logInAsPrinted('admin');
  await teacher.goto('/students');
  await press(teacher, '학생 등록');
  await field(teacher, '이름').fill('이서연');
  await field(teacher, '학번').fill('00123');
  await press(teacher, '등록');
  const inviteLink = await teacher.getByRole('textbox', { name: '초대 링크' }).inputValue();

  await teacher.goto('/exam-papers/new');
  await field(teacher, '대학교').selectOption({ index: 1 });
  await field(teacher, '제목').fill('겨울 모의 논술');
  await field(teacher, '연도').fill('2026');
  await press(teacher, '등록');
  await press(teacher, '문제 추가');
  await field(teacher, '논제').fill(sample.instruction);
  await field(teacher, '제목').fill(sample.title);
  for (const [index, { content }] of sample.passages.entries()) {
    if (index > 0) await press(teacher, '제시문 추가');
    await teacher.getByRole('textbox', { name: '내용', exact: true }).nth(index).fill(content);
  }
  await field(teacher, '기준 제목').fill(sample.rubric.criteria[0].title);
  await field(teacher, '기준 설명').fill(sample.rubric.criteria[0].description);
  await field(teacher, '예시 답안').fill(sample.rubric.sampleAnswer);
  await press(teacher, '등록');
  await see(teacher.getByText('문제 등록 완료'));

  await teacher.goto('/assessments/create');
  await field(teacher, '평가명').fill('1주차 과제');
  const paper = await teacher.getByRole('option', { name: /겨울 모의 논술/ }).getAttribute('value');
  await field(teacher, '시험지').selectOption(paper);
  await teacher.getByRole('checkbox', { name: /이서연/ }).check();
  await press(teacher, '평가 생성');
  await see(teacher.getByText('평가 생성 완료'));

  const student = await openPage(browser, server.url, null, inviteLink);
  await field(student, '아이디').fill('seoyeon');
  await field(student, '비밀번호').fill('my-own-password');
  await field(student, '비밀번호 확인').fill('my-own-password');
  await press(student, '시작하기');
  await student.getByRole('listitem').filter({ hasText: '1주차 과제' }).getByRole('link').first().click();
  await see(student.getByRole('heading', { level: 1, name: '1주차 과제' }));
  await press(student, '시작하기');
  await writeAndSubmit(student);
  await see(student.getByText('평가 준비 중입니다').first());
  expect(await student.getByText('종합 등급').count()).toBe(0);

  await teacher.goto('/evaluations');
  await press(teacher, '첨삭 검토');
  await see(teacher.getByText('기본 자동 채점').first());
  await see(teacher.getByText(sample.rubric.criteria[0].title).first());
  await teacher.getByRole('spinbutton', { name: '최종 점수' }).fill('88');
  await field(teacher, '첨삭 내용').fill(CORRECTIONS);
  await press(teacher, '검수 완료');
  await see(teacher.getByText('첨삭이 완료되어 학생에게 공개됩니다.'));

  await student.reload();
  await see(student.getByText(CORRECTIONS));
  await see(student.getByText('88').first());
});

test('the sample student has a sample assigned, and sees the result of a practice straight away', async () => {
  const student = await logInAsPrinted('student');
  await see(student.getByRole('list', { name: '응시할 평가' }).getByText('샘플').first());
  await student.goto('/student/exams');
  const samples = student.getByRole('listitem').filter({ hasText: '[샘플]' });
  await see(samples.first());
  expect(await samples.count()).toBe(4);

  await press(samples.filter({ hasText: '적용' }), '시작');
  await press(student, '시작하기');
  await writeAndSubmit(student);
  const { items } = await (await student.request.get('/api/v1/submissions')).json();
  await student.goto(`/student/submissions/${items[0].id}/results`);
  await see(student.getByText('종합 등급').first());
  await see(student.getByText('기본 자동 채점').first());
});
