// Every screen, in its role, on the demo academy, at both widths. A new route needs one line in SCREENS.
// NONSUL_TEST_SCREENSHOTS names a folder that gets a full-page picture of each.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { fillDemo } from '../../src/server/operations/demo/fill.ts';
import { printRoutes, staffPrintRoutes } from '../../src/web/app/routes/print.ts';
import { publicRoutes } from '../../src/web/app/routes/public.ts';
import { staffRoutes } from '../../src/web/app/routes/staff.ts';
import { fullWidthRoutes, studentRoutes } from '../../src/web/app/routes/student.ts';
import { browserForThisFile, DESKTOP, PHONE, see } from '../support/browser.ts';
import { must, PASSWORD } from '../support/client.ts';

const app = browserForThisFile();

const ANSWER = '문화유산을 소중히 여긴다는';
const CORRECTION = '제시문의 요지를 바르게 읽었고';
const QUESTION = '문화유산을 보는 두 관점의 비교';

/** By role: the route with its parameters unfilled, and a text that shows only once its content has loaded. */
const SCREENS = {
  visitor: {
    '/': '3초',
    '/login': '카카오',
    '/admin/login': '비밀번호',
    '/login/kakao/callback?error=access_denied': '카카오 로그인 오류',
    '/login/google/callback': '인증 코드를 찾을 수 없습니다.',
    '/invite/:code': '한지호',
    '/setup/:code': '링크',
    '/report#:reportCode': '김하늘',
    '/privacy': '데모 논술학원',
    '/terms': '데모 논술학원',
    '/no-such-page': 'Return to Home',
  },
  teacher: {
    '/': '[데모] 1회차',
    '/dashboard': '정유나',
    '/settings': '문의 링크',
    '/settings?tab=teachers': 'admin',
    '/settings?tab=universities': '가톨릭대학교',
    '/students': '김하늘',
    '/student/:studentId': '[샘플] 비교·비판',
    '/exam-papers': '[샘플] 적용',
    '/exam-papers/import': '파일 선택',
    '/exam-papers/new': '유형',
    '/exam-papers/:examPaperId': QUESTION,
    '/exam-papers/:examPaperId/edit': '대학교는 수정할 수 없습니다.',
    '/exam-papers/:examPaperId/questions/new': '출제 의도',
    '/exam-papers/:examPaperId/questions/:questionId/edit': '출제 의도',
    '/exam-paper/:examPaperId': QUESTION,
    '/assessments/create': '김하늘',
    '/assessments/:assessmentId': '응시 중',
    '/assessments/:assessmentId/report': '엑셀 내려받기',
    '/assessments/:assessmentId/scans': '아직 올린 답안지가 없습니다',
    '/reports': '고치지 않음',
    '/submission/:submissionId': ANSWER,
    '/submissions/:submissionId': ANSWER,
    '/submissions/:submissionId/answer/:submissionAnswerId': ANSWER,
    '/answers/:answerId/comparison': '지운 말',
    '/print/submissions/:submissionId': CORRECTION,
    '/print/assessments/:assessmentId': '논술 첨삭지',
    '/print/exam-papers/:examPaperId': QUESTION,
    '/print/assessments/:markedId/lesson': '명 가운데',
    '/print/parent-reports?student=:studentId': '영역별 변화',
    '/print/assessments/:assessmentId/answer-sheets': '자기 이름이 적힌 답안지인지',
    '/print/invites': '토요반',
    '/evaluations/class/:markedId/:questionId': '판정은 누를 때마다',
    '/settings?tab=marking': '연결',
    '/settings?tab=network': '접속',
    '/settings?tab=social': '카카오',
    '/settings?tab=backups': '지금 백업',
    '/evaluations': '정유나',
    '/evaluations/:id/review': '섶다리',
  },
  student: {
    '/student': '[데모] 3회차',
    '/student/exams': '[샘플] 적용',
    '/student/assessments': '[데모] 보충 과제',
    '/student/assessments/:assessmentId': '계속하기',
    '/student/assessments/:assessmentId/start': '독서 장려 실험의 해석',
    '/student/submissions': '[샘플] 비교·비판',
    '/student/submissions/:submissionId': ANSWER,
    '/student/submissions/:submissionId/results': CORRECTION,
    '/student/submissions/:submissionId/answers/:submissionAnswerId': CORRECTION,
    '/student/answers/:answerId/comparison': '지운 말',
    '/print/submissions/:submissionId': CORRECTION,
    '/students': '접근 권한이 없습니다',
  },
};

const screens = Object.entries(SCREENS).flatMap(([role, routes]) =>
  Object.entries(routes).map(([route, content]) => [role, route, content]),
);

let clients;
let parameters;
beforeAll(async () => {
  await fillDemo(app.ctx, PASSWORD);
  const { teacher } = app;
  const student = await app.logIn('student');
  const itemsOf = async (client, path) => (await must(client.get(path))).items;
  const [submission] = await itemsOf(student, '/submissions');
  const [newcomer] = await itemsOf(teacher, '/users?search=한지호');
  const waiting = await itemsOf(teacher, '/reviews?status=pending_review');
  const rewrite = await must(student.post(`/answers/${submission.answers[0].id}/rewrite`));
  const answers = [{ ...submission.answers[0], content: `결국 ${submission.answers[0].content.slice(30)}` }];
  const rewritten = await must(student.post(`/assessments/${rewrite.id}/submit`, { answers }));
  clients = { visitor: null, teacher, student };
  const dayOf = (daysAgo) => new Date(Date.now() - daysAgo * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);
  const link = await must(
    teacher.post(`/users/${student.id}/parent-links`, { first_day: dayOf(35), last_day: dayOf(-1) }),
  );
  parameters = {
    reportCode: link.url.split('#')[1],
    code: (await must(teacher.post(`/users/${newcomer.id}/invite`))).code,
    studentId: student.id,
    examPaperId: submission.exam_paper_id,
    questionId: submission.answers[0].question_id,
    assessmentId: (await itemsOf(student, '/assessments?status=pending')).find(({ started_at }) => started_at).id,
    markedId: submission.assessment_id,
    submissionId: submission.id,
    answerId: rewritten.answers[0].id,
    submissionAnswerId: submission.answers[0].id,
    id: waiting.find(({ question_number }) => question_number === 3).id,
  };
});

test("every path of the web app's route tables has a screen here", () => {
  const listed = screens.map(([, route]) =>
    route
      .replace(/[?#].*/, '')
      .replace(/kakao|google/, ':provider')
      .replace(':markedId', ':assessmentId')
      .replace('/no-such-page', '*'),
  );
  const paths = [
    ...publicRoutes,
    ...staffRoutes,
    ...studentRoutes,
    ...fullWidthRoutes,
    ...printRoutes,
    ...staffPrintRoutes,
  ].map(({ path }) => path ?? '/');
  expect(paths.filter((path) => !listed.includes(path))).toEqual([]);
});

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function seriousFindings(page) {
  // Loading axe costs as much as running it, so a page gets it once. The app has no frames.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

test('axe, as it is run here, finds a button with no name', async () => {
  const page = await app.open(null, '/no-such-page');
  await page.locator('main').evaluate((main) => main.append(document.createElement('button')));
  expect(await seriousFindings(page)).toContainEqual(expect.stringContaining('button-name'));
});

test.each(screens)('%s at %s', async (role, route, content) => {
  const page = await app.open(clients[role], undefined, { reducedMotion: 'reduce' });
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(route.replace(/:(\w+)/g, (_, name) => parameters[name]));
  await see(page.locator('main').getByText(content).filter({ visible: true }).first());
  await page.waitForFunction(() => !document.querySelector('.skeleton') && document.fonts.status === 'loaded');

  for (const size of [DESKTOP, PHONE]) {
    await page.setViewportSize(size);
    const folder = process.env.NONSUL_TEST_SCREENSHOTS;
    const name = `${role}${route}-${size.width}`.replace(/\W+/g, '-');
    if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
    expect.soft(await seriousFindings(page), `axe at ${size.width}`).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `page width at ${size.width}`).toBeLessThanOrEqual(size.width);
  }
  // This academy is set up, so that link is dead. first-run.test.ts opens a live one.
  expect(errors).toEqual(route === '/setup/:code' ? [expect.stringContaining('404')] : []);
});
