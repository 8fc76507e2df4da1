import { eq } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { reviews, runs } from '../../src/server/platform/db/schema/submissions.ts';
import { button } from '../support/answer-room.ts';
import { browserForThisFile, gone, PHONE, policyViolations, see } from '../support/browser.ts';
import { must } from '../support/client.ts';

const app = browserForThisFile();

test('the landing page shows features, steps and labelled examples, fits a phone and leads to login', async () => {
  const page = await app.open(null, '/', { viewport: PHONE });
  await see(page.getByRole('heading', { level: 1 }));
  expect(await page.getByRole('list', { name: '주요 기능' }).locator('> li').count()).toBe(4);
  expect(await page.getByRole('list', { name: '이용 방법' }).locator('> li').count()).toBe(3);
  const captions = await page.locator('figcaption').allTextContents();
  expect(captions.map((caption) => caption.slice(0, 2))).toEqual(Array(4).fill('예시'));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await page.getByRole('link', { name: '논술 연습 시작하기' }).click();
  await page.waitForURL('/login');
});

test('an empty academy is led to its details, which reach the sidebar and the public pages', async () => {
  const page = await app.open(app.teacher, '/dashboard');
  await page.getByRole('link', { name: '학원 정보 입력' }).click();
  await page.getByLabel('학원 이름').fill('한빛 논술');
  await page.getByLabel('보유 기간').fill('수강 종료 후 2년');
  await page.getByLabel('문의 링크').fill('academy.example');
  await button(page, '저장').click();
  await see(page.getByRole('alert').filter({ hasText: '문의 링크는' }));
  await page.getByRole('tab', { name: '강사' }).click();
  await page.getByRole('tab', { name: '학원 정보' }).click();
  await page.getByLabel('문의 링크').fill('mailto:ask@academy.example');
  await button(page, '저장').click();
  expect(await page.getByRole('link', { name: '문의하기' }).getAttribute('href')).toBe('mailto:ask@academy.example');
  await page.getByRole('link', { name: '대시보드' }).click();
  await see(page.getByRole('link', { name: /학원 정보 입력.*완료/ }));

  const visitor = await app.open(null, '/privacy');
  await see(visitor.getByText('수강 종료 후 2년'));
  await see(visitor.getByText('답안을 외부 AI 서비스로 보내지 않습니다.'));
  await visitor.goto('/terms');
  await see(visitor.getByText('이 약관은 한빛 논술'));
});

test('with a hosted model the privacy page says where answers go', async () => {
  const site = await must(app.visitor().get('/site'));
  const hosted_model = { provider: 'Example AI', model: 'marker-1', host: 'models.example' };
  const page = await app.open(null);
  await page.route('**/api/v1/site', (route) => route.fulfill({ json: { ...site, hosted_model } }));
  await page.goto('/privacy');
  await see(page.getByText('받는 곳: Example AI (모델 marker-1)'));
  await see(page.getByText('받는 서버: models.example'));
  expect(await page.getByText('답안을 외부 AI 서비스로 보내지 않습니다.').count()).toBe(0);
});

test('a teacher is invited, given a new password and deleted', async () => {
  const page = await app.open(app.teacher, '/settings?tab=teachers');
  const dialog = page.getByRole('dialog');
  await button(page, '강사 추가').click();
  await dialog.getByLabel('이름').fill('최강사');
  await button(dialog, '추가').click();
  const code = (await dialog.getByLabel('초대 링크').inputValue()).split('/').pop();
  await must(app.visitor().post(`/auth/invites/${code}`, { username: 'choi', password: 'first-password' }));

  await page.reload();
  await button(page, '비밀번호 재설정').click();
  await button(page, '재설정').click();
  const password = await dialog.getByLabel('새 비밀번호').inputValue();
  expect(await must(app.visitor().post('/auth/login', { username: 'choi', password }))).toMatchObject({
    role: 'teacher',
  });
  await button(dialog, '완료').click();
  await button(page, '최강사 삭제').click();
  await button(page, '삭제').click();
  await see(page.getByText('강사 삭제 완료').first());
  await gone(page.getByRole('row', { name: '최강사' }));
});

test('a university is added, renamed and deleted', async () => {
  const page = await app.open(app.teacher, '/settings');
  const dialog = page.getByRole('dialog');
  await page.getByRole('tab', { name: '대학교' }).click();
  await page.waitForURL('/settings?tab=universities');
  await button(page, '대학교 추가').click();
  await dialog.getByLabel('이름').fill('가람대학교');
  await button(dialog, '추가').click();
  await button(page, '가람대학교 수정').click();
  await dialog.getByLabel('이름').fill('누리대학교');
  await button(dialog, '저장').click();
  await button(page, '누리대학교 삭제').click();
  await button(page, '삭제').click();
  await see(page.getByText('대학교 삭제 완료').first());
  await gone(button(page, '누리대학교 삭제'));
});

test('the dashboard names who is missing, retries failed marking and opens the review', async () => {
  const { get, post } = app.teacher;
  const [writer, absent] = [await app.addStudent('김제출'), await app.addStudent('이결석')];
  const paper = await must(post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 }));
  const passages = [{ key: '가', content: '자유와 평등은 서로를 떠받친다.' }];
  const question = await must(
    post('/questions', { examPaperId: paper.id, title: '요약', instruction: '(가)를 요약하시오.', passages }),
  );
  const { id } = await must(
    post('/assessments', { title: '주간 평가', exam_paper_id: paper.id, student_ids: [writer.id, absent.id] }),
  );
  const answers = [{ question_id: question.id, content: '자유는 평등이 있어야 선다.' }];
  const [answer] = (await must(writer.post(`/assessments/${id}/submit`, { answers }))).answers;
  const state = async () => (await get(`/reviews/${answer.review_id}`)).body.marking.state;
  await vi.waitFor(async () => expect(await state()).toBe('done'), { timeout: 60_000 });
  const error = '채점기가 응답하지 않습니다.';
  await app.ctx.db.update(runs).set({ state: 'failed', error }).where(eq(runs.answerId, answer.id));
  await app.ctx.db.update(reviews).set({ latestDoneRunId: null }).where(eq(reviews.id, answer.review_id));

  const page = await app.open(app.teacher, '/dashboard');
  await see(page.getByRole('link', { name: /1 \/ 2명 제출.*이결석/ }));
  await see(page.getByText(error));
  await button(page, '다시 채점').click();
  await gone(page.getByText(error));
  await page.getByRole('link', { name: '첨삭 시작' }).click();
  await page.waitForURL(`/evaluations/${answer.review_id}/review`);
});

test('the content security policy stops an injected script and a foreign image, and tests notice', async () => {
  const page = await app.open(null, '/terms');
  const foreign = app.url.replace('127.0.0.1', 'localhost');
  await page.evaluate((src) => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
    document.body.append(Object.assign(document.createElement('img'), { src }));
  }, `${foreign}/favicon.svg`);
  const directives = () => policyViolations.map((violation) => violation.split(' ')[0]).sort();
  await expect.poll(directives, { timeout: 10_000 }).toEqual(['img-src', 'script-src-elem']);
  expect(await page.title()).not.toBe('ran');
  policyViolations.length = 0;
});
