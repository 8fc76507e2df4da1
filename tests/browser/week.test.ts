// One week of an academy, from assigning to the parent's report.
// NONSUL_TEST_SCREENSHOTS names a folder that gets its dialogs at both widths, and its printed pages.

import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { PARENT_LIMITS } from '../../src/contract/calls/parents.ts';
import { browserForThisFile, gone, PHONE, see } from '../support/browser.ts';
import { addUser, must } from '../support/client.ts';
import { sample } from '../support/samples.ts';
import { fitsPhone, screenshotFolder } from '../support/screens.ts';

const app = browserForThisFile();

const [QUESTION] = JSON.parse(sample('papers/compare.json')).questions;
const TEXTS = sample('answers/compare-1.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).text);

const button = (scope, name) => scope.getByRole('button', { name }).or(scope.getByRole('link', { name })).first();
const press = (scope, name) => button(scope, name).click();

/** The text of each page, without its spaces. */
async function printed(page, name) {
  await page.evaluate(() => document.fonts.ready);
  const data = await page.pdf({
    preferCSSPageSize: true,
    path: screenshotFolder && join(screenshotFolder, `${name}.pdf`),
  });
  const pdf = await getDocument({ data: new Uint8Array(data) }).promise;
  const textOf = async (number) =>
    (await (await pdf.getPage(number)).getTextContent()).items.map(({ str }) => str.replaceAll(' ', '')).join('');
  return Promise.all(Array.from({ length: pdf.numPages }, (_, index) => textOf(index + 1)));
}

async function addPaper() {
  const paper = await must(app.teacher.post('/exam-papers', { university_id: 1, title: '문화유산 논술', year: 2026 }));
  const { id } = await must(app.teacher.post('/questions', { ...QUESTION, examPaperId: paper.id }));
  return { id: paper.id, answers: (content) => [{ question_id: id, content }] };
}

const lastLineOf = async (page) => (await page.getByLabel('보낼 글').inputValue()).split('\n').at(-1);

test("a week runs from assigning to the parent's report", { timeout: 240_000 }, async () => {
  const paper = await addPaper();
  await must(app.teacher.post('/questions', { ...QUESTION, title: '다음 주 문제', examPaperId: paper.id }));
  const [seoyeon, ...classmates] = await Promise.all(
    ['이서연', '김도현', '박지우'].map((name) => addUser(app.url, app.teacher, { name, class_name: '월요반' })),
  );

  // Monday: the teacher assigns, and copies the notice.
  const teacher = await app.open(app.teacher, '/assessments/create');
  await teacher.getByLabel('평가명').fill('1주차 과제');
  await teacher.getByRole('combobox', { name: '시험지' }).selectOption(String(paper.id));
  for (const name of [/이서연/, /김도현/, /박지우/]) await teacher.getByRole('checkbox', { name }).check();
  await teacher.getByRole('checkbox', { name: /다음 주 문제/ }).uncheck();
  await fitsPhone(teacher, 'assign');
  await press(teacher, '평가 생성');
  await see(teacher.getByText('평가 생성 완료'));
  const [{ id }] = (await must(app.teacher.get('/assessments'))).items;
  const path = `/assessments/${id}`;
  await must(
    app.teacher.patch(path, { settings: { due_at: new Date(Date.now() + 24 * 60 * 60 * 1000).toISOString() } }),
  );

  // Two hand in one text. The third is reminded, and follows the link.
  for (const one of classmates) await must(one.post(`${path}/submit`, { answers: paper.answers(TEXTS[0]) }));
  await teacher.goto(path);
  await press(teacher, '안내문');
  await press(teacher, '미제출 학생에게');
  await see(teacher.getByText('받을 학생: 이서연', { exact: true }));
  await fitsPhone(teacher, 'notice');
  const student = await app.open(seoyeon, '/student');
  await see(student.getByText('내일 마감'));
  await student.goto(await lastLineOf(teacher));
  await press(student, '시작하기');
  await student.getByRole('textbox', { name: '문제 1 답안' }).fill(TEXTS[2]);
  await student.getByRole('button', { name: '제출', exact: true }).click();
  await press(student.getByRole('alertdialog'), '제출');
  await see(student.getByText('평가 준비 중입니다').first());
  await student.goto('/student');
  await see(student.getByText('응시할 평가가 없습니다.'));

  // An assistant is given the marking, and hands hers in.
  const assistant = await app.open(await app.addStaff('assistant', '최조교'), '/');
  await see(assistant.getByText('아직 제출된 답안이 없습니다'));
  await teacher.goto(path);
  await press(teacher, '첨삭 나누기');
  await press(teacher, '반별');
  await teacher.getByRole('group', { name: '월요반' }).getByLabel('최조교 (조교)').check();
  await fitsPhone(teacher, 'allot');
  await press(teacher.getByRole('dialog'), '나누기');
  await see(teacher.getByRole('row', { name: /최조교 3건/ }));
  await teacher.getByText('종이 시험').evaluate((heading) => heading.scrollIntoView());
  await fitsPhone(teacher, 'allotted');
  await assistant.reload();
  await press(assistant.getByRole('row', { name: /이서연/ }), '첨삭 검토');
  await see(assistant.getByText('기본 자동 채점').first());
  await assistant.getByLabel('최종 점수').fill('78');
  await fitsPhone(assistant, 'assistant-desk');
  await press(assistant, '승인 요청');
  await see(assistant.getByRole('row', { name: /최조교 1건/ }));
  await fitsPhone(assistant, 'assistant-list');

  // The teacher approves it.
  const marker = teacher;
  await marker.goto('/evaluations');
  await marker.getByRole('combobox', { name: '담당' }).selectOption('승인 대기만');
  await gone(marker.getByRole('row', { name: /김도현/ }));
  await fitsPhone(marker, 'handed-in');
  await press(marker.getByRole('row', { name: /이서연/ }), '첨삭 검토');
  await press(marker, '검수 완료');
  await see(marker.getByText('첨삭이 완료되어 학생에게 공개됩니다.'));

  // She finds it at home, and asks about a point.
  await student.reload();
  const unread = student.getByRole('list', { name: '읽지 않은 결과' });
  await see(unread.getByText('새 결과'));
  await gone(student.getByText('응시할 평가가 없습니다.'));
  await fitsPhone(student, 'home');
  await press(unread, '읽기');
  await press(student, '선생님께 질문');
  await student.getByLabel('질문할 곳').selectOption({ index: 2 });
  await student.getByRole('textbox', { name: '질문' }).fill('둘째 문장에 썼는데 왜 부족한가요?');
  await fitsPhone(student, 'ask');
  await press(student, '보내기');
  await see(student.getByText('답변 대기'));

  // The marker begins a reply, raises the score, and sends it.
  await marker.goto('/dashboard');
  await see(marker.getByText('내 첨삭', { exact: true }));
  await fitsPhone(marker, 'dashboard');
  await press(marker, /왜 부족한가요/);
  await marker.getByRole('textbox', { name: '답변' }).fill('다시 읽어 보니 맞습니다.');
  await press(marker.getByRole('dialog'), '닫기');
  await marker.getByLabel('최종 점수').fill('84');
  await press(marker, '리뷰 업데이트');
  await see(marker.getByText('학생이 보는 결과에도 반영되었습니다.'));
  await fitsPhone(marker, 'desk');
  await press(marker, '학생 질문 1');
  await see(marker.getByText('78점 → 84점'));
  await fitsPhone(marker, 'reply');
  await press(marker, '답변 보내기');
  await see(marker.getByText('답변을 보냈습니다'));

  await student.goto('/student');
  await see(unread.getByText('선생님 답변'));
  const noted = student.waitForResponse(/\/read$/);
  await press(unread, '읽기');
  await see(student.getByRole('list', { name: '내 질문' }).getByText('78점 → 84점'));
  await fitsPhone(student, 'replied');
  await noted;
  expect((await must(seoyeon.get('/results/unread'))).items).toEqual([]);
  await student.goto('/student/exams');
  await see(student.getByText('최근 점수 84점'));

  // The next lesson, and the two answers that are alike.
  await teacher.goto(`${path}/report`);
  await press(teacher, '나란히 보기');
  const sides = teacher.getByRole('dialog', { name: /김도현/ }).getByRole('heading', { level: 3 });
  await see(sides.getByText('박지우'));
  await fitsPhone(teacher, 'overlap');
  await teacher.keyboard.press('Escape');
  await press(teacher, '수업 자료 인쇄');
  await see(teacher.getByRole('article').getByText('명 가운데').first());
  const handout = (await printed(teacher, 'lesson')).join('');
  expect(handout).toContain('명가운데');
  expect(handout).not.toMatch(/이서연|김도현|박지우/);

  // Sunday: a page for each of the class, and a link for her parents.
  await teacher.goto('/students');
  await press(teacher, '학부모 리포트');
  // The student list has a class filter too.
  await gone(button(teacher, '학생 등록'));
  await teacher.getByRole('combobox', { name: '반' }).selectOption('월요반');
  const hers = teacher.getByRole('article', { name: /이서연/ }).locator('..');
  await press(hers, '의견 쓰기');
  await teacher.getByRole('textbox', { name: '선생님 의견' }).fill('비교의 기준이 분명해졌습니다.');
  await fitsPhone(teacher, 'note');
  await press(teacher.getByRole('dialog'), '저장');
  await see(hers.getByText('비교의 기준이 분명해졌습니다.'));
  const pages = await printed(teacher, 'class-reports');
  expect(pages.map((text) => text.match(/이서연|김도현|박지우/g))).toEqual([['김도현'], ['박지우'], ['이서연']]);
  await press(hers, '학부모 링크');
  await press(teacher, '링크 만들기');
  const parent = await app.open(null, await lastLineOf(teacher), { viewport: PHONE });
  await fitsPhone(teacher, 'link');
  await see(parent.getByRole('row', { name: /1주차 과제 84/ }));
  await see(parent.getByText('비교의 기준이 분명해졌습니다.'));

  await press(teacher, '링크 취소');
  await see(button(teacher, '링크 만들기'));
  await parent.reload();
  await see(parent.getByText('기간이 지났거나 취소된 링크입니다.'));

  // The year ends. She goes on in a new class, and the others leave with theirs.
  await teacher.goto('/students');
  await press(teacher, '반 관리');
  await teacher.getByRole('textbox', { name: '새 반 이름' }).fill('파이날반');
  await teacher.keyboard.press('Enter');
  await press(teacher, '파이날반 이름 바꾸기');
  await teacher.getByRole('textbox', { name: '반 이름', exact: true }).fill('파이널반');
  await fitsPhone(teacher, 'classes');
  await press(teacher.getByRole('dialog'), '저장');
  await see(button(teacher, '파이널반 보관'));
  await teacher.goto(`/student/${seoyeon.id}`);
  await teacher.getByRole('checkbox', { name: '파이널반' }).click();
  await see(teacher.getByRole('checkbox', { name: '파이널반', checked: true }));
  await fitsPhone(teacher, 'enrolment');
  await teacher.goto('/students');
  await press(teacher, '반 관리');
  await press(teacher, '월요반 보관');
  await press(teacher.getByRole('alertdialog'), '보관');
  await see(teacher.getByText('학생 2명에게도 적용했습니다.'));
  await press(teacher.getByRole('dialog'), '닫기');
  await gone(teacher.getByRole('row', { name: /김도현/ }));
  await see(teacher.getByRole('row', { name: /이서연/ }));
  await teacher.getByLabel('보관된 학생 보기').click();
  await see(teacher.getByRole('row', { name: /김도현/ }));
  await fitsPhone(teacher, 'archived');
});

test("a parent's report with every text at its longest is one page, and loses none of the note", async () => {
  const long = (length) => `${'가나다라마바사아자 '.repeat(length).slice(0, length - 1)}끝`;
  await must(app.teacher.put('/settings', { academy: { name: long(50), contact: long(100) } }));
  const [paper, student] = [await addPaper(), await app.addStudent(long(50))];
  const annotations = ['praise', 'replacement'].map((kind, place) => ({
    ...{ id: kind, kind, start: place * 10, end: place * 10 + 3, quote: '가나다' },
    ...{ text: long(2000), replacement: place ? long(2000) : null },
  }));
  for (let week = 0; week < 10; week++) {
    const assignment = { title: long(200), exam_paper_id: paper.id, student_ids: [student.id] };
    const { id } = await must(app.teacher.post('/assessments', assignment));
    const { answers } = await must(
      student.post(`/assessments/${id}/submit`, { answers: paper.answers(`${long(300)}. ${TEXTS[week % 5]}`) }),
    );
    await expect
      .poll(async () => (await must(app.teacher.get(`/reviews/${answers[0].review_id}`))).ai_evaluation, {
        timeout: 30_000,
      })
      .toBeTruthy();
    const teacher_review = { revised_score: 70.5 + week * 3, annotations };
    await must(app.teacher.put(`/reviews/${answers[0].review_id}`, { status: 'approved', teacher_review }));
  }
  const dayIn = (days) => new Date(Date.now() + days * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);
  const period = { first_day: dayIn(-2), last_day: dayIn(2) };
  // Two paragraphs just over a line long, and the rest in a third, take the most lines.
  const note = ['뷁'.repeat(58), '뷁'.repeat(58), `${'뷁'.repeat(PARENT_LIMITS.noteCharacters - 121)}마지막`].join(
    '\n',
  );
  await must(app.teacher.put(`/users/${student.id}/report-note`, { ...period, note }));
  const parent = await app.open(null, (await must(app.teacher.post(`/users/${student.id}/parent-links`, period))).url);
  await see(parent.getByText('10건 가운데 최근 6건'));
  await fitsPhone(parent, 'longest');
  expect(await printed(parent, 'longest')).toEqual([expect.stringContaining('마지막')]);

  // The sheet clips what overflows, so one page alone would prove little.
  await parent.setViewportSize({ width: 680, height: 1000 });
  await parent.emulateMedia({ media: 'print' });
  expect(await parent.getByRole('article').evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
});
