import { describe, expect, test } from 'vitest';
import { box, button, caret, compose, dot, mark, submit } from '../support/answer-room.ts';
import { gone, see } from '../support/browser.ts';
import { classroomForThisFile } from '../support/classroom.ts';
import { PASSWORD } from '../support/client.ts';

const room = classroomForThisFile();

async function sit({ questions = 3, dialog = false } = {}) {
  const work = await room.assign(questions);
  const page = await work.student.open(`/student/assessments/${work.id}${dialog ? '' : '/start'}`);
  if (dialog) await button(page, '시작하기').click();
  await see(box(page, 1));
  return { ...work, page, take: async () => (await work.student.get(`/assessments/${work.id}/take`)).body };
}

describe('writing', () => {
  test('tabs, counter and dots follow the questions, and only the last can submit', async () => {
    const { page } = await sit();
    expect(await page.getByRole('tab').allInnerTexts()).toEqual(['시험 정보', '제시문', '답안 작성']);
    expect(await box(page, 1).getAttribute('rows')).toBe('15');
    expect(await box(page, 1).evaluate((element) => getComputedStyle(element).minHeight)).toBe('200px');
    expect(await button(page, '이전').isDisabled()).toBe(true);
    const passages = await page.getByRole('region', { name: '문제 1 논제와 제시문' }).boundingBox();
    expect(passages.x + passages.width).toBeLessThanOrEqual((await box(page, 1).boundingBox()).x);

    await box(page, 1).fill('첫 답');
    await button(page, '다음').click();
    await box(page, 2).fill(' \n ');
    await see(page.getByText('문제 2 / 3 · 1개 작성'));
    const tones = await Promise.all([1, 2, 3].map((number) => dot(page, number).getAttribute('data-tone')));
    expect(tones).toEqual(['success', 'info', 'neutral']);
    expect(await button(page, '제출').count()).toBe(0);
    await dot(page, 3).click();
    await see(button(page, '제출'));

    await page.getByRole('tab', { name: '시험 정보' }).click();
    for (const fact of ['2024학년도', '논술 (통합형)', '미지정']) await see(page.getByText(fact, { exact: true }));
    await see(page.getByText(/^\(가\) .{60}…$/).first());
  });

  test('a screen reader hears a question by the name in its heading', async () => {
    const { id, student, paper } = await room.assign(1);
    await room.teacher.put(`/questions/${paper.questions[0].id}`, { title: '문제 2-1' });
    const page = await student.open(`/student/assessments/${id}/start`);
    await see(page.getByRole('region', { name: '문제 2-1 논제와 제시문' }));
    await see(box(page, '2-1'));
  });

  test('both counts stand against the range, and an answer over the limit is explained, not cut', async () => {
    const { page } = await sit({ questions: 1 });
    await box(page, 1).fill('자유와 평등\n정의');
    await see(page.getByText('공백 포함 8자 공백 제외 7자 10~20자 · 2자 부족'));
    await box(page, 1).fill('가'.repeat(20));
    await see(page.getByText('분량 충족'));
    await box(page, 1).pressSequentially('나다');
    await see(page.getByText('2자 초과'));

    await box(page, 1).fill('가'.repeat(20_005));
    await see(page.getByRole('alert').getByText('답안은 20,000자를 넘을 수 없습니다. 5자를 줄여야'));
    await button(page, '제출').click();
    await see(page.getByText('문제 1의 답안을 확인해주세요.'));
    expect(await box(page, 1).inputValue()).toHaveLength(20_005);
  });

  test('Ctrl+arrows move by word inside the text, and change question at its ends', async () => {
    const { page } = await sit({ dialog: true });
    await box(page, 1).press('Control+ArrowRight');
    await see(box(page, 2));
    await page.keyboard.type('자유와 평등');
    await page.keyboard.press('Control+Enter');
    await page.keyboard.press('Control+ArrowLeft');
    expect(await caret(box(page, 2))).toBe(4);
    await page.keyboard.press('Control+ArrowLeft');
    expect(await caret(box(page, 2))).toBe(0);
    await page.keyboard.press('Meta+ArrowLeft');
    await see(box(page, 1));

    await dot(page, 3).click();
    await box(page, 3).focus();
    await compose(page, '다');
    await page.keyboard.press('Control+Enter');
    expect(await page.getByRole('alertdialog').count()).toBe(0);
    await page.keyboard.insertText('다');
    await page.keyboard.press('Control+Enter');
    await see(page.getByRole('alertdialog', { name: '답안 제출' }));
  });

  test('on a phone, switching to the passages and back keeps scroll and caret', async () => {
    const { page } = await sit({ questions: 1 });
    await page.setViewportSize({ width: 360, height: 640 });
    const passages = page.getByRole('region', { name: '문제 1 논제와 제시문' });
    await gone(passages);
    await box(page, 1).fill('자유 평등');
    await box(page, 1).evaluate((element) => element.setSelectionRange(2, 2));
    await page.getByRole('tab', { name: '제시문' }).click();
    await passages.evaluate((element) => element.scrollTo(0, 120));
    await page.getByRole('tab', { name: '답안 작성' }).click();
    await page.keyboard.type('와');
    expect(await box(page, 1).inputValue()).toBe('자유와 평등');
    await page.getByRole('tab', { name: '제시문' }).click();
    expect(await passages.evaluate((element) => element.scrollTop)).toBe(120);
  });
});

describe('drafts', () => {
  test('closing asks first, and 계속하기 resumes on another device', async () => {
    const { page, student, id } = await sit({ dialog: true });
    await box(page, 1).fill('이어 쓸 문장이다.');
    await see(mark(page, '저장됨'));
    await page.keyboard.press('Escape');
    await button(page.getByRole('alertdialog'), '계속 작성').click();
    await button(page, '닫기').click();
    await button(page.getByRole('alertdialog'), '나가기').click();
    await see(button(page, '계속하기'));

    const other = await student.open(`/student/assessments/${id}`);
    await button(other, '계속하기').click();
    expect(await box(other, 1).inputValue()).toBe('이어 쓸 문장이다.');
  });

  test('text typed offline is marked so, and is saved after a reload', async () => {
    const { page, take } = await sit();
    await box(page, 1).fill('가');
    await see(mark(page, '저장됨'));
    await page.context().setOffline(true);
    await box(page, 1).fill('가나');
    await see(mark(page, '오프라인'));
    expect((await take()).drafts).toMatchObject([{ content: '가' }]);
    await page.context().setOffline(false);
    await page.reload();
    await see(mark(page, '저장됨'));
    expect((await take()).drafts).toMatchObject([{ content: '가나' }]);
  });

  test('a save that meets a 503 is tried again with no further typing', async () => {
    const { page, take } = await sit();
    const unavailable = (route) => route.fulfill({ status: 503, json: { detail: '잠시 후 다시 시도해주세요.' } });
    await page.route('**/drafts/*', unavailable);
    await box(page, 1).fill('가');
    await see(mark(page, '오프라인'));
    await page.unroute('**/drafts/*');
    await see(mark(page, '저장됨'));
    expect((await take()).drafts).toMatchObject([{ content: '가' }]);
  });

  test('a conflict shows both texts, holds back the submit, and keeps both', async () => {
    const { page, student, id, paper, take } = await sit({ questions: 1 });
    await page.route('**/clock', (route) => route.abort());
    await student.put(`/assessments/${id}/drafts/${paper.questions[0].id}`, { content: '노트북의 글', version: 0 });
    await box(page, 1).fill('전화기의 글');
    await see(page.getByRole('alert').getByText('노트북의 글'));
    await button(page, '제출').click();
    await see(page.getByText('두 글 중 어느 것을 낼지 먼저 골라주세요.'));
    await button(page, '두 글 이어 붙이기').click();
    await see(mark(page, '저장됨'));
    expect(await box(page, 1).inputValue()).toBe('노트북의 글\n\n전화기의 글');
    expect((await take()).drafts).toMatchObject([{ content: '노트북의 글\n\n전화기의 글' }]);
  });
});

describe('keeping the text', () => {
  test('what is typed after the session is lost is saved after logging in again', async () => {
    const { page, take } = await sit();
    await dot(page, 2).click();
    await page.context().clearCookies();
    await box(page, 2).focus();
    await page.keyboard.insertText('가'.repeat(50));
    await page.getByRole('dialog').getByLabel('비밀번호', { exact: true }).fill(PASSWORD);
    await page.keyboard.press('Enter');
    await see(mark(page, '저장됨'));
    expect(await box(page, 2).inputValue()).toBe('가'.repeat(50));
    expect((await take()).drafts).toMatchObject([{ content: '가'.repeat(50) }]);
  });

  test('a slow save neither undoes newer text nor moves the caret', async () => {
    const { page, take } = await sit({ questions: 1 });
    const held = new Promise((resolve) => page.route('**/drafts/*', resolve, { times: 1 }));
    await box(page, 1).pressSequentially('가');
    const save = await held;
    await page.keyboard.type('나다');
    await page.keyboard.press('ArrowLeft');
    await see(mark(page, '저장 중'));
    await save.continue();
    await see(mark(page, '저장됨'));
    expect([await box(page, 1).inputValue(), await caret(box(page, 1))]).toEqual(['가나다', 2]);
    expect((await take()).drafts).toMatchObject([{ content: '가나다' }]);
  });

  test("a shared computer's next user reads nothing, and the text follows its reordered question", async () => {
    const { page, student, id, paper } = await sit({ questions: 2 });
    const next = await room.addStudent();
    await room.teacher.post(`/assessments/${id}/participants`, { student_ids: [next.id] });
    const logIn = ({ username }) => page.request.post('/api/v1/auth/login', { data: { username, password: PASSWORD } });
    await page.request.post('/api/v1/auth/logout');
    await logIn(next);
    await box(page, 1).fill('앞사람의 글');
    await button(page.getByRole('dialog'), '닫기').click();
    await see(page.getByText('답안을 가려 두었습니다.'));
    expect(await page.locator('textarea:visible').count()).toBe(0);

    page.on('dialog', (leaving) => leaving.accept());
    await page.reload();
    expect(await box(page, 1).inputValue()).toBe('');

    await room.teacher.put(`/questions/${paper.questions[0].id}`, { questionNumber: 3 });
    await logIn(student);
    await page.reload();
    expect(await box(page, 2).inputValue()).toBe('');
    await dot(page, 3).click();
    expect(await box(page, 3).inputValue()).toBe('앞사람의 글');
  });

  test('text typed over can be brought back, and so can what it replaced', async () => {
    const { page } = await sit({ questions: 1 });
    const essay = '자유와 평등은 서로를 떠받친다.';
    await box(page, 1).fill(essay);
    await see(mark(page, '저장됨'));
    await page.keyboard.press('Control+A');
    await page.keyboard.type('ㅋ');
    for (const text of [essay, 'ㅋ']) {
      await see(mark(page, '저장됨'));
      await button(page, '이전 버전').click();
      await page.getByRole('list', { name: '버전' }).getByText(text).first().click();
      await see(page.getByRole('region', { name: '고른 버전의 글' }).getByText(text));
      await button(page, '이 버전으로 되돌리기').click();
      expect(await box(page, 1).inputValue()).toBe(text);
    }
  });

  test('the side of a conflict that was not chosen is in the history', async () => {
    const { page, student, id, paper } = await sit({ questions: 1 });
    await page.route('**/clock', (route) => route.abort());
    await student.put(`/assessments/${id}/drafts/${paper.questions[0].id}`, { content: '노트북의 글', version: 0 });
    await box(page, 1).fill('전화기의 글');
    await page.getByRole('button', { name: '저장된 글로 쓰기' }).click();
    await button(page, '이전 버전').click();
    await see(page.getByRole('list', { name: '버전' }).getByText('전화기의 글'));
  });

  test('leaving the page saves without waiting for a pause', async () => {
    const { page, take } = await sit({ questions: 1 });
    page.on('dialog', (leaving) => leaving.accept());
    await box(page, 1).fill('마지막 문장');
    await page.goto('about:blank');
    await expect
      .poll(async () => (await take()).drafts, { timeout: 10_000 })
      .toMatchObject([{ content: '마지막 문장' }]);
  });

  test('원고지 follows the typing, and the outline is not submitted', async () => {
    const { page, take } = await sit({ questions: 1 });
    await button(page, '원고지').click();
    await button(page, '개요').click();
    await page.getByRole('textbox', { name: '개요' }).fill('서론 메모');
    await box(page, 1).fill('본문이다.');
    await see(page.getByRole('figure', { name: '원고지' }).filter({ hasText: '본문이다.' }));
    await submit(page);
    await page.waitForURL('**/student/submissions');
    expect((await take()).submitted_answers).toMatchObject([{ content: '본문이다.' }]);
  });
});

describe('submitting', () => {
  test('it needs one answer, names the blank questions, and sends the rest trimmed', async () => {
    const { page, take } = await sit();
    await dot(page, 3).click();
    await box(page, 3).fill('  ');
    await button(page, '제출').click();
    await see(page.getByText('답안 없음'));
    await see(page.getByText('최소 하나의 문항에 답안을 작성해주세요.'));

    await button(page, '이전').click();
    await box(page, 2).fill('  둘째 답  \n');
    await button(page, '다음').click();
    await button(page, '제출').click();
    const question = page.getByRole('alertdialog');
    await see(question.getByText('1개 문항의 답안을 제출하시겠습니까? 제출 후에는 수정할 수 없습니다.'));
    await see(question.getByText('작성하지 않은 문항: 문제 1, 문제 3'));
    await button(question, '취소').click();
    expect((await take()).has_submitted).toBe(false);

    const sent = page.waitForRequest('**/submit');
    await submit(page);
    const written = (await sent).postDataJSON().answers.filter(({ content }) => content);
    expect(written).toMatchObject([{ content: '둘째 답' }]);
    await see(page.getByText('답안 제출 완료'));
    await page.waitForURL('**/student/submissions');
  });

  test('a syllable being composed survives a save and is submitted', async () => {
    const { page, take } = await sit({ questions: 1 });
    await box(page, 1).pressSequentially('정당하');
    await compose(page, 'ㄷ');
    await see(mark(page, '저장됨'));
    await compose(page, '다');
    await submit(page);
    await page.waitForURL('**/student/submissions');
    expect((await take()).submitted_answers).toMatchObject([{ content: '정당하다' }]);
  });

  test('a failed submit can be tried again, and one whose reply is lost still reaches the result', async () => {
    const { page, student } = await sit({ questions: 1, dialog: true });
    await box(page, 1).fill('한 번만 제출된다.');
    await see(mark(page, '저장됨'));
    await page.route('**/submit', (route) => route.abort(), { times: 1 });
    await submit(page);
    await see(page.getByText('제출 실패'));
    await see(page.getByText('네트워크 오류가 발생했습니다.'));

    await page.route('**/submit', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await submit(page);
    const overlay = page.getByRole('heading', { name: '답안 제출 완료' });
    await expect.poll(() => page.clock.runFor(1).then(() => overlay.isVisible()), { timeout: 10_000 }).toBe(true);
    await page.clock.runFor(1900);
    expect(await overlay.isVisible()).toBe(true);
    expect(page.url()).not.toContain('/results');
    await page.clock.runFor(100);

    const { items } = (await student.get('/submissions')).body;
    expect(items).toHaveLength(1);
    await page.waitForURL(`**/student/submissions/${items[0].id}/results`);
  });

  test('once submitted elsewhere, nothing can be changed or submitted again', async () => {
    const { page, student, id, paper } = await sit({ questions: 1 });
    await box(page, 1).fill('이 화면의 글');
    await see(mark(page, '저장됨'));
    const answers = [{ question_id: paper.questions[0].id, content: '먼저 낸 글' }];
    await page.route('**/clock', (route) => route.abort());
    await student.post(`/assessments/${id}/submit`, { answers });
    await submit(page);
    await see(page.getByText('이미 제출된 평가'));
    await see(page.getByRole('link', { name: '내 결과 보기' }));

    await page.reload();
    await see(page.getByText('이미 제출 완료'));
    await see(page.getByText('이미 제출됨'));
    await see(page.getByText('제출됨', { exact: true }));
    expect([await box(page, 1).inputValue(), await box(page, 1).isDisabled()]).toEqual(['먼저 낸 글', true]);
    expect(await button(page, '제출').count()).toBe(0);
  });

  test('a teacher on this page writes for a participant, and goes home', async () => {
    const { id, student } = await room.assign(1);
    const page = await room.teacher.open(`/student/assessments/${id}/start`);
    await page.getByRole('combobox', { name: '응시자' }).selectOption(String(student.id));
    await box(page, 1).fill('대신 쓴 글');
    await submit(page);
    await page.waitForURL((url) => url.pathname === '/');
    const { submitted_answers } = (await student.get(`/assessments/${id}/take`)).body;
    expect(submitted_answers).toMatchObject([{ content: '대신 쓴 글' }]);
  });
});
