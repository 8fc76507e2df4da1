import { describe, expect, test } from 'vitest';
import { button } from '../support/answer-room.ts';
import { gone, see } from '../support/browser.ts';
import { classroomForThisFile } from '../support/classroom.ts';

const room = classroomForThisFile();
const card = (page, title) => page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: title }) });

describe('papers', () => {
  test('search and the university filter reach past the first page', async () => {
    const [, university] = (await room.teacher.get('/universities')).body.items;
    await room.addPaper({ title: '묻힌 시험지', year: 2001, university_id: university.id }, 0);
    for (let n = 0; n < 25; n++) await room.addPaper({ title: `채우기 ${n}` }, 0);
    const page = await (await room.addStudent()).open('/student/exams');
    await see(page.getByRole('navigation', { name: '페이지 이동' }));
    expect(await card(page, '묻힌 시험지').count()).toBe(0);

    await page.getByRole('combobox', { name: '대학교' }).selectOption(university.name);
    await see(card(page, '묻힌 시험지'));
    await page.getByRole('searchbox').fill('채우기');
    await see(page.getByText('검색 결과가 없습니다.'));
    await button(page, '전체 보기').click();
    await page.getByRole('searchbox').fill('묻힌'.normalize('NFD'));
    await see(card(page, '묻힌 시험지'));
    expect(await page.getByRole('list', { name: '시험지' }).getByRole('listitem').count()).toBe(1);
  });

  async function findPaper(student, paper) {
    const page = await student.open('/student/exams');
    await page.getByRole('searchbox').fill(paper.title);
    await expect.poll(() => page.getByRole('list', { name: '시험지' }).getByRole('listitem').count()).toBe(1);
    return page;
  }

  test('보기 shows the paper without its rubric, and 시작 opens a practice named after it', async () => {
    const [student, paper] = [await room.addStudent(), await room.addPaper()];
    const page = await findPaper(student, paper);
    await button(page, '보기').click();
    const viewer = page.getByRole('dialog', { name: paper.title });
    await see(viewer.getByText('(가)를 요약하시오.').first());
    await see(viewer.getByText(/저작권은/));
    expect(await viewer.getByRole('tab').allInnerTexts()).toEqual(['시험 정보', '문제']);
    await button(viewer, '닫기').click();

    await button(page, '시작').click();
    await see(page.getByText('평가 생성 완료'));
    await see(page.getByRole('heading', { level: 1, name: `${paper.university.name} ${paper.title}` }));
    await page.getByRole('tab', { name: '시험 정보' }).click();
    await see(page.getByText(/^\d{4}\. \d+\. \d+\. 개인 연습$/));

    await page.getByRole('link', { name: '돌아가기' }).click();
    await page.waitForURL('**/student/exams');
    await page.getByRole('link', { name: '평가', exact: true }).click();
    await button(page, '연습 삭제').click();
    await button(page.getByRole('alertdialog'), '삭제').click();
    await see(page.getByText('응시할 평가가 없습니다.'));
  });

  test.each([
    ['시작하기', 1],
    ['시간 제한 없이 연습', 0],
  ])('a paper with a duration waits for %s', async (choice, timers) => {
    const page = await findPaper(await room.addStudent(), await room.addPaper({ duration_minutes: 40 }, 1));
    await button(page, '시작').click();
    await see(page.getByText('제한 시간 40분'));
    await button(page, choice).click();
    await see(page.getByRole('textbox', { name: '문제 1 답안' }));
    expect(await page.getByRole('timer').count()).toBe(timers);
  });

  test('a paper that is assigned says why it cannot be practised', async () => {
    const { student, paper } = await room.assign();
    const reason = (await student.get(`/exam-papers/${paper.id}`)).body.practice_blocked;
    const page = await findPaper(student, paper);
    await see(page.getByText(reason));
    expect(await button(page, '시작').isDisabled()).toBe(true);
  });

  test('a failed start says which kind of failure it was', async () => {
    const page = await findPaper(await room.addStudent(), await room.addPaper());
    for (const [reply, message] of [
      [(route) => route.abort(), '평가 생성 중 오류가 발생했습니다.'],
      [(route) => route.fulfill({ status: 500 }), '평가 생성에 실패했습니다.'],
      [(route) => route.fulfill({ status: 401 }), '인증 오류'],
    ]) {
      await page.route('**/api/v1/assessments', reply, { times: 1 });
      await button(page, '시작').click();
      await see(page.getByText(message));
    }
  });
});

describe('assessments', () => {
  test('an assessment goes from 응시 대기 through 응시 중 to 제출 완료, and then leaves the list', async () => {
    const { student, id, paper } = await room.assign();
    const page = await student.open('/student');
    await see(card(page, '주간 평가').getByText('응시 대기'));
    await page.getByRole('link', { name: '시작하기' }).click();
    await button(page, '시작하기').click();
    await button(page.getByRole('dialog'), '닫기').click();
    await see(page.getByText('응시 중'));
    await see(button(page, '계속하기'));

    const answers = [{ question_id: paper.questions[0].id, content: '답안' }];
    const submission = (await student.post(`/assessments/${id}/submit`, { answers })).body;
    await page.reload();
    await see(page.getByText('제출 완료'));
    const href = await page.getByRole('link', { name: '내 결과 보기' }).getAttribute('href');
    expect(href).toBe(`/student/submissions/${submission.id}/results`);
    await page.getByRole('link', { name: '평가 목록' }).click();
    await see(page.getByText('응시할 평가가 없습니다.'));
  });

  test('someone who is not a participant is told so, and gets no answer box', async () => {
    const { id } = await room.assign();
    const page = await (await room.addStudent()).open(`/student/assessments/${id}`);
    await see(page.getByText('참여하지 않음'));
    await see(page.getByText('이 평가에 참여할 권한이 없습니다.'));
    await page.goto(`${page.url()}/start`);
    await see(page.getByText('이 평가에 참여할 권한이 없습니다.'));
    expect(await page.getByRole('textbox').count()).toBe(0);
  });

  test('the list shows a skeleton while it loads, and a way back when it fails', async () => {
    const page = await (await room.addStudent()).open('/student/exams');
    let fail: (value?: unknown) => void;
    const failing = new Promise((resolve) => {
      fail = resolve;
    });
    await page.route('**/api/v1/assessments?*', (route) => failing.then(() => route.abort()));
    await page.getByRole('link', { name: '평가', exact: true }).click();
    await see(page.getByRole('heading', { level: 1, name: '평가' }));
    await see(page.getByRole('status', { name: '불러오는 중' }));
    fail();
    await see(page.getByRole('alert').getByText('평가 목록을 불러오는데 실패했습니다.'));
    await see(button(page, '돌아가기'));
    await gone(page.getByRole('status', { name: '불러오는 중' }));
  });
});
