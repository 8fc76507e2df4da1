import { beforeEach, expect, test } from 'vitest';
import { browserForThisFile } from '../support/browser.ts';
import { addPaper, addPaperWithQuestion, addQuestion, addStudent, controlsOf } from '../support/management.ts';

const app = browserForThisFile({ NONSUL_SAMPLES: 'true' });
let teacher: typeof app.teacher;
let page: Awaited<ReturnType<typeof app.open>>;
const { alert, box, button, link, rowOf, select } = controlsOf(() => page);
beforeEach(async () => {
  teacher = app.teacher;
  page = await app.open(teacher);
});

const group = (name) => page.getByRole('group', { name, exact: true });
const confirmRemoval = () => page.getByRole('alertdialog').getByRole('button', { name: '삭제' }).click();
const toneOf = (scope, text) => scope.getByText(text).getAttribute('data-tone');
const questionsOf = async (paper) => (await teacher.get(`/exam-papers/${paper.id}/questions`)).body.items;

async function openNewQuestion(title) {
  const paper = await addPaper(teacher, title);
  await page.goto(`/exam-papers/${paper.id}/questions/new`);
  return paper;
}

async function fillRequired() {
  await box('제목').fill('자유와 평등');
  await box('논제').fill('(가)를 요약하시오.');
  await box('내용').fill('자유는 <u>책임</u>을 낳는다.');
  await box('기준 제목').fill('요약');
  await box('기준 설명').fill('핵심을 담았다.');
}

test('a paper needs university, title and year, and its university cannot change afterwards', async () => {
  await page.goto('/exam-papers/new');
  expect(await select('유형').inputValue()).toBe('통합형');
  expect(await select('유형').getByRole('option').allInnerTexts()).toEqual(['통합형', '개별형', '실기형']);
  await box('제목').fill('수시 인문');
  await button('등록').click();
  await alert('필수 필드를 모두 입력해주세요.').waitFor();
  await select('대학교').selectOption({ index: 1 });
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await box('시험 시간(분)').fill('100');
  await page.getByRole('radio', { name: '배정 전용' }).check();
  await button('등록').click();

  await link('수정').click();
  await page.getByText('대학교는 수정할 수 없습니다.').waitFor();
  expect(await box('대학교').isEditable()).toBe(false);
  await box('연도').fill('');
  await button('저장').click();
  await alert('필수 필드를 모두 입력해주세요.').waitFor();
  await box('연도').fill('2031');
  await button('저장').click();
  await page.getByText('2031학년도').waitFor();
  expect((await teacher.get('/exam-papers?year=2031')).body.items).toMatchObject([
    { title: '수시 인문', duration_minutes: 100, practice_open: false },
  ]);
});

test('completeness is green at 100, yellow from 50 and red below; samples are badged', async () => {
  const criteria = [{ title: '요약', description: '핵심을 담았다.' }];
  const full = { intention: '의도', criteria, sampleAnswer: '예시' };
  const rubrics = { '완성도 가': [full], '완성도 나': [full, null], '완성도 다': [{ criteria }] };
  for (const [title, list] of Object.entries(rubrics)) {
    const paper = await addPaper(teacher, title);
    for (const rubric of list) await addQuestion(teacher, paper, { rubric });
  }
  await page.goto('/exam-papers');
  expect(await toneOf(rowOf('완성도 가'), '100%')).toBe('success');
  expect(await toneOf(rowOf('완성도 나'), '50%')).toBe('warning');
  expect(await toneOf(rowOf('완성도 다'), '33%')).toBe('danger');
  expect(await page.getByText('샘플', { exact: true }).count()).toBe(4);

  await rowOf('완성도 다').getByRole('cell', { name: '통합형' }).click();
  expect(await page.getByRole('article').innerText()).toMatch(
    /완성도 33%\s+출제 의도 없음\s+채점 기준\s+예시 답안 없음/,
  );
});

test('the question form names what is missing, drops incomplete rows and sends empty texts as null', async () => {
  const paper = await addPaper(teacher, '문제 검증');
  await addQuestion(teacher, paper, { questionNumber: 4 });
  await page.goto(`/exam-papers/${paper.id}/questions/new`);
  expect(await box('문제 번호').inputValue()).toBe('5');
  expect(await box('논제').getAttribute('placeholder')).toContain('801~900자');
  const rows = await Promise.all(['논제', '내용', '예시 답안'].map((name) => box(name).getAttribute('rows')));
  expect(rows).toEqual(['4', '6', '8']);

  for (const [message, entries] of [
    ['제목과 논제는 필수 입력 항목입니다.', { 제목: '요약', 논제: '요약하시오.', '기준 제목': '핵심' }],
    ['최소 하나의 채점 기준을 입력해주세요.', { '기준 설명': '핵심을 담았다.' }],
    ['최소 하나의 제시문을 입력해주세요.', { 내용: '글', '문제 번호': '0' }],
    ['문제 번호는 1에서', { '문제 번호': '5' }],
  ]) {
    await button('등록').click();
    await alert(message).waitFor();
    for (const [name, text] of Object.entries(entries)) await box(name).fill(text);
    await page.getByRole('alert').waitFor({ state: 'detached' });
  }
  await button('제시문 추가').click();
  await button('채점 기준 추가').click();
  await group('채점 기준 2').getByRole('textbox', { name: '기준 제목' }).fill('설명 없는 기준');
  const sent = page.waitForRequest('**/api/v1/questions');
  await button('등록').click();
  expect((await sent).postDataJSON()).toMatchObject({
    examPaperId: paper.id,
    questionNumber: 5,
    passages: [{ key: '가', content: '글' }],
    rubric: { intention: null, explanation: null, sampleAnswer: null, criteria: [{ title: '핵심', points: null }] },
    baseScore: 60,
  });
  await page.getByText('문제 등록 완료').waitFor();
  await page.getByRole('heading', { name: '문제 목록 (2개)' }).waitFor();
});

test('passage keys run 가 to 차 and then count, and the last passage or criterion stays', async () => {
  await openNewQuestion('제시문 기호');
  expect(await button('제시문 1 삭제').isDisabled()).toBe(true);
  expect(await button('채점 기준 1 삭제').isDisabled()).toBe(true);
  for (let added = 0; added < 11; added += 1) await button('제시문 추가').click();
  const keys = await box('기호').evaluateAll((boxes) => boxes.map(({ value }) => value));
  expect(keys).toEqual([...'가나다라마바사아자차', '11', '12']);
});

test('length and points follow the 논제 until corrected, and own bands are saved and edited', async () => {
  const paper = await openNewQuestion('분량 읽기');
  const lengths = () =>
    Promise.all(['최소 분량(자)', '최대 분량(자)', '문제 배점'].map((name) => box(name).inputValue()));
  await fillRequired();
  await button('내용 미리보기').click();
  expect(await page.getByRole('region', { name: '내용 미리보기' }).locator('u').innerText()).toBe('책임');

  await box('논제').fill('요약하시오. (띄어쓰기 제외 801~900자, 40점)');
  await expect.poll(lengths).toEqual(['801', '900', '40']);
  expect(await select('띄어쓰기').inputValue()).toBe('제외');
  await box('최대 분량(자)').fill('1,000');
  await box('논제').fill('요약하시오. (띄어쓰기 제외 500~600자, 30점)');
  await expect.poll(lengths).toEqual(['801', '1,000', '30']);
  await box('배점').fill('2.5');
  await box('기본 점수').fill('50');
  await page.getByRole('checkbox', { name: '이 문제만의 분량 감점 기준 사용' }).check();
  await group('감점 구간 1').getByRole('textbox', { name: '감점(점)' }).fill('5');
  await button('등록').click();
  await link('문제 1 수정').click();
  const [saved] = await questionsOf(paper);
  expect(saved).toMatchObject({ points: 30, base_score: 50, length: { min: 801, max: 1000, count_spaces: false } });
  expect(saved.length_bands[0]).toEqual({ side: 'short', over_percent: 10, penalty: 5 });
  expect(saved.content.rubric.criteria[0].points).toBe(2.5);

  await button('논제대로 되돌리기').click();
  await button('저장').click();
  await page.getByText('문제 수정 완료').waitFor();
  expect(await questionsOf(paper)).toEqual([
    { ...saved, length: { min: 500, max: 600, count_spaces: false }, version: 1, updated_at: expect.any(String) },
  ]);
});

test('an unsaved question outlasts a failed save and a reload, and is not left without asking', async () => {
  await openNewQuestion('임시 보관');
  await fillRequired();
  await page.route('**/api/v1/questions', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await button('등록').click();
  await expect.poll(() => box('채점 포인트 1').inputValue()).toBe('핵심을 담았다.');
  await alert('문제 저장에 실패했습니다.').waitFor();
  await link('취소').click();
  await button('계속 작성').click();

  const warning = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog.accept();
    return dialog.type();
  });
  await page.reload();
  expect(await warning).toBe('beforeunload');
  await page.getByText('작성하던 내용을 불러왔습니다').waitFor();
  expect(await box('기준 설명').inputValue()).toBe('핵심을 담았다.');

  await link('취소').click();
  await button('나가기').click();
  await link('문제 추가').click();
  expect(await box('제목').inputValue()).toBe('');
});

test('a question shows 60 characters of a passage, and is deleted after a confirmation', async () => {
  const paper = await addPaper(teacher, '문제 삭제');
  await addQuestion(teacher, paper, { passages: [{ key: '가', content: '글'.repeat(61) }] });
  await page.goto(`/exam-papers/${paper.id}`);
  await page.getByText(`${'글'.repeat(60)}…`, { exact: true }).waitFor();

  const held = new Promise((resolve) => page.route('**/api/v1/questions/*', resolve, { times: 1 }));
  await button('문제 1 삭제').click();
  await confirmRemoval();
  await expect.poll(() => button('문제 1 삭제').getAttribute('aria-disabled')).toBe('true');
  await (await held).fulfill({ status: 502 });
  await page.getByText('문제 삭제에 실패했습니다.').waitFor();

  await button('문제 1 삭제').click();
  await confirmRemoval();
  await page.getByText('문제 삭제 완료').waitFor();
  await page.getByText('등록된 문제가 없습니다').waitFor();
});

test('deleting a paper says what goes and what stays', async () => {
  const { paper, question } = await addPaperWithQuestion(teacher, '지울 시험지');
  const student = await addStudent(teacher, '한지우', 'P-1');
  const answers = [{ questionId: question.id, content: '답안이다.' }];
  await teacher.post('/submissions', { studentId: student.id, examPaperId: paper.id, answers });
  await teacher.post('/assessments', { title: '과제', exam_paper_id: paper.id, student_ids: [student.id] });
  await page.goto('/exam-papers');
  await button('지울 시험지 삭제').click();
  expect(await page.getByRole('alertdialog').innerText()).toMatch(
    /관련된 모든 문제도 함께 삭제됩니다\..*평가 1개는 그대로.*1건의 답안과 결과는 그대로/s,
  );
  await confirmRemoval();
  await page.getByText('시험지 삭제 완료').waitFor();
  await rowOf('지울 시험지').waitFor({ state: 'detached' });
  await page.goto(`/exam-papers/${paper.id}`);
  await alert('시험지를 찾을 수 없습니다.').waitFor();
});

test('filters reach a paper beyond the first hundred, and stay in the URL', async () => {
  await addPaper(teacher, '오래된 시험지', { university_id: 2, year: 2011 });
  for (let count = 1; count <= 101; count += 1) await addPaper(teacher, `모의 ${count}`);
  await page.goto('/exam-papers?search=모의');
  await page.getByText(/전체 10\d건 중 1~20/).waitFor();
  await select('대학교').selectOption('2');
  await page.getByRole('searchbox').fill('');
  await page.waitForURL('/exam-papers?university=2');
  await select('연도').selectOption('2011');
  await page.reload();
  await rowOf('오래된 시험지').waitFor();
  expect(await page.getByRole('row').count()).toBe(2);
});
