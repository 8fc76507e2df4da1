import { readFileSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { browserForThisFile, gone, PHONE, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { docx, hwp, PAPER_LINES, word } from '../support/documents.ts';
import { addPaper, addQuestion, controlsOf } from '../support/management.ts';
import { startModelServer } from '../support/model-server.ts';

const app = browserForThisFile({ NONSUL_JUDGE: 'rules' });
let page: Awaited<ReturnType<typeof app.open>>;
const { alert, box, button, link, select } = controlsOf(() => page);
beforeEach(async () => {
  page = await app.open(app.teacher);
});

const inGroup = (name) => controlsOf(() => page.getByRole('group', { name, exact: true }));
const paperCount = async () => (await app.teacher.get('/exam-papers')).body.total;
const upload = (name, buffer, input = '시험지 파일') =>
  page.getByLabel(input).setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
const selectedText = () =>
  page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });

async function paste(text) {
  await page.goto('/exam-papers/import');
  await box('또는 글 붙여 넣기').fill(text);
  await button('붙여 넣은 글 읽기').click();
  await see(box('시험지 제목'));
}

async function save() {
  await button('시험지 등록').click();
  await page.waitForURL(/\/exam-papers\/\d+$/);
  const path = new URL(page.url()).pathname;
  return {
    paper: (await app.teacher.get(path)).body,
    questions: (await app.teacher.get(`${path}/questions`)).body.items,
  };
}

test('an uploaded paper is checked, corrected and saved, and a student’s answer to it is marked', async () => {
  const [sample] = JSON.parse(readFileSync('assets/samples/papers/classify.json', 'utf8')).questions;
  const lines = [
    '2025학년도 건국대학교 모의 논술',
    '시험 시간: 100분',
    ...sample.passages.flatMap(({ key, content }) => `(${key}) ${content}`.split(/\n+/)),
    `[문제 1] ${sample.instruction}`,
    '[문제 2] (가)의 주장을 요약하시오. (200~300자, 30점)',
    '[문제 1] 예시 답안',
    ...sample.rubric.sampleAnswer.split(/\n+/),
  ];
  const before = await paperCount();
  await page.goto('/exam-papers');
  await link('기출문제 가져오기').click();
  await upload('모의.docx', await docx(lines.map((line) => word.paragraph(line))));

  expect(await box('시험지 제목').inputValue()).toBe(lines[0]);
  expect(await select('대학교').locator(':checked').innerText()).toBe('건국대학교');
  expect(await box('원문').inputValue()).toContain('(가)의 주장을 요약하시오.');
  expect(await box('내용').count()).toBe(sample.passages.length);
  await see(page.getByText('문제 1, 2에서 사용'));

  const corrected = `${sample.passages[0].content} <u>덧붙인 문장</u>이다.`;
  await inGroup('제시문 1').box('내용').fill(corrected);
  await inGroup('제시문 1').button('내용 미리보기').click();
  await see(page.locator('u', { hasText: '덧붙인 문장' }));
  await page.getByText('채점 자료 고치기').first().click();
  await inGroup('문제 1').button('채점 기준 추가').click();
  await box('기준 제목').fill(sample.rubric.criteria[0].title);
  await box('기준 설명').fill(sample.rubric.criteria[0].description);
  await page
    .getByRole('group', { name: '문제 2' })
    .getByRole('checkbox', { name: /^\(나\)/ })
    .check();
  await box('시험지 제목').press('Enter');

  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await see(page.getByText('작성하던 내용을 불러왔습니다.'));
  expect(await paperCount()).toBe(before);

  const { paper, questions } = await save();
  expect(paper).toMatchObject({ year: 2025, duration_minutes: 100, university: { name: '건국대학교' } });
  expect(questions.map(({ content }) => content.passages[0].content)).toEqual([corrected, corrected]);
  expect(questions[0].content.rubric.sampleAnswer).toContain(sample.rubric.sampleAnswer.slice(0, 30));
  expect(questions[1]).toMatchObject({
    points: 30,
    length: { min: 200, max: 300 },
    content: { passages: [{ key: '가' }, { key: '나' }] },
  });
  await page.goto('/exam-papers/import');
  await see(button('파일 선택'));

  const student = await app.addStudent();
  page = await app.open(student, '/student/exams');
  await page.getByRole('listitem').filter({ hasText: lines[0] }).getByText('시작', { exact: true }).click();
  await button('시작하기').or(link('시작하기')).click();
  await see(page.locator('u', { hasText: '덧붙인 문장' }).first());
  await box('문제 1 답안').fill(sample.rubric.sampleAnswer);
  await button(/^다음/).click();
  await button('제출').click();
  await page.getByRole('alertdialog').getByRole('button', { name: /제출/ }).click();
  await page.waitForURL(/\/student\/submissions/);
  const { items } = (await student.get('/submissions')).body;
  await page.goto(`/student/submissions/${items[0].id}/results`);
  await see(page.getByText('종합 등급').first());
  await see(page.getByText(sample.rubric.criteria[0].title).first());
});

const PAPER = [
  '2027학년도 한빛대학교 모의 논술',
  '검은 펜으로만 쓸 것',
  '(가) 마을 도서관은 책을 빌려주는 곳이면서 이웃이 만나는 곳이다.',
  '(나) 전자책이 늘면 건물에 드는 돈을 다른 데 쓸 수 있다.',
  '[문제 1-1] (가)와 (나)를 비교하시오. (25점)',
  '[문제 1-2] (나)를 비판하시오. (10점)',
];
const CLAIMS = [
  '도서관은 주민에게 도서를 대출해 준다',
  '도서관은 주민들이 서로 교류하는 공간이 된다',
  '전자책은 시설 유지 비용을 줄여 준다',
];
const RUBRIC = [
  '출제 근거',
  '고등학교 독서 교과서에서 골랐다.',
  '채점 기준',
  '[문제 1-1]',
  ...CLAIMS.map((claim, at) => `${at + 1}. ${claim}고 답한 경우 (${[6, 8, 6][at]}점)`),
  '- 예산 절감이라고 써도 된다.',
  '감점사항 : 독해에 지장을 줄 정도의 맞춤법 오류',
  '[문제 1-2]',
  '1. 만남의 자리가 사라짐을 지적하였는가?',
  '예시 답안',
  '[문제 1-1]',
  `${CLAIMS.join('. ')}.`,
];
const marksOf = ({ content }) => content.rubric.criteria.map(({ kind, points }) => `${kind} ${points}`);

test('a paper and its rubric, as two files, lead to an answer scored on the university’s own points', async () => {
  await page.goto('/exam-papers/import');
  await upload('문제지.hwp', hwp(PAPER));
  await page.getByText('어디에도 넣지 않은 글 1곳').click();
  await see(page.getByRole('listitem').filter({ hasText: '검은 펜으로만 쓸 것' }));
  await button('목록에 없는 대학교 추가').click();
  await box('새 대학교 이름').press('Enter');
  await gone(box('새 대학교 이름'));
  expect(await select('대학교').locator(':checked').innerText()).toBe('한빛대학교');

  await button('채점 자료 가져오기').click();
  await upload('채점 기준.docx', await docx(RUBRIC.map((line) => word.paragraph(line))), '채점 자료 파일');
  const dialog = page.getByRole('dialog');
  await see(dialog.getByRole('listitem').filter({ hasText: '고등학교 독서 교과서' }));
  await see(dialog.getByText('배점을 더하면 20점인데, 문제의 배점은 25점입니다.'));
  await button('배점을 20점으로').click();
  await gone(dialog.getByText('배점을 더하면'));
  await button('문제에 넣기').click();
  await gone(dialog);

  const { paper, questions } = await save();
  expect(paper.university.name).toBe('한빛대학교');
  expect(questions.map(({ points }) => points)).toEqual([20, 10]);
  expect(questions.map(marksOf)).toEqual([['content 6', 'content 8', 'content 6', 'deduction null'], ['content null']]);

  const student = await app.addStudent();
  page = await app.open(student, '/student/exams');
  await page.getByRole('listitem').filter({ hasText: PAPER[0] }).getByText('시작', { exact: true }).click();
  await box('문제 1-1 답안').fill(`${CLAIMS[0]}. 또한 ${CLAIMS[1]}.`);
  await button(/^다음/).click();
  await button('제출').click();
  await page.getByRole('alertdialog').getByRole('button', { name: /제출/ }).click();
  await page.waitForURL(/\/student\/submissions/);
  const { items } = (await student.get('/submissions')).body;
  await page.goto(`/student/submissions/${items[0].id}/results`);
  await see(page.getByText('종합 등급').first());
  await see(page.getByText(/14\s*\/\s*20/).first());
});

test('on a phone, a rubric is added to a saved paper, matched in order, and outlasts a reload', async () => {
  const paper = await addPaper(app.teacher, '나중에 넣기');
  await addQuestion(app.teacher, paper, { rubric: { intention: '원래 의도', sampleAnswer: '원래 답안' } });
  await addQuestion(app.teacher, paper);
  await page.setViewportSize(PHONE);
  await page.goto(`/exam-papers/${paper.id}`);
  await link('채점 자료 가져오기').click();
  await box('또는 글 붙여 넣기').fill(RUBRIC.join('\n'));
  await button('붙여 넣은 글 읽기').click();
  await see(page.getByText('이미 있는 내용을 이 자료로 바꿉니다: 예시 답안'));
  await inGroup('문제 2').select('넣을 자료').selectOption('넣지 않음');
  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await see(page.getByText('어느 문제에도 넣지 않은 자료가 있습니다: 원문의 문제 1-2'));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  await button('채점 자료 저장').click();
  await page.waitForURL(/\/exam-papers\/\d+$/);
  const [first, second] = (await app.teacher.get(`/exam-papers/${paper.id}/questions`)).body.items;
  expect(first).toMatchObject({
    points: 20,
    content: { rubric: { intention: '원래 의도', sampleAnswer: RUBRIC.at(-1) } },
  });
  expect([marksOf(first).length, marksOf(second).length]).toEqual([4, 0]);
});

test('a language model is offered for a rubric that the rules cannot split, and may add no word', async () => {
  const model = await startModelServer();
  onTestFinished(async () => {
    await app.teacher.delete('/settings/model');
    await model.close();
  });
  await must(app.teacher.put('/settings/model', model.settings()));
  const paper = await addPaper(app.teacher, '줄글');
  await addQuestion(app.teacher, paper);
  const criterion = { kind: 'content', title: '', description: CLAIMS[0], points: 6, keyPoints: [] };
  const outline = {
    label: '1',
    intention: '',
    explanation: '',
    criteria: [criterion],
    gradeBands: [],
    sampleAnswer: '지어낸 답안이다.',
  };
  model.script({ text: JSON.stringify({ questions: [outline] }) });

  await page.goto(`/exam-papers/import?paper=${paper.id}`);
  await box('또는 글 붙여 넣기').fill(`${CLAIMS[0]}고 쓰면 6점을 준다.`);
  await button('붙여 넣은 글 읽기').click();
  await see(page.getByText('규칙으로는 다 나누지 못했습니다.'));
  await button('AI로 다시 나누기').click();
  await see(page.getByText('AI가 쓴 글이 원문에 없어 뺐습니다.'));
  await button('채점 자료 저장').click();
  await page.waitForURL(/\/exam-papers\/\d+$/);
  const [question] = (await app.teacher.get(`/exam-papers/${paper.id}/questions`)).body.items;
  expect([marksOf(question), question.content.rubric.sampleAnswer]).toEqual([['content 6'], '']);
});

test('a refused file gives its cause, and the pasted text stays', async () => {
  await page.goto('/exam-papers/import');
  await box('또는 글 붙여 넣기').fill('붙여 둔 글');
  await upload('잠긴 기출.hwp', hwp(PAPER_LINES, { password: true }));
  expect(await alert('잠긴 기출.hwp').innerText()).toContain('암호');
  expect(await box('또는 글 붙여 넣기').inputValue()).toBe('붙여 둔 글');
});

test('a refusal names the question, edits outlast it, and leaving asks first and saves nothing', async () => {
  const before = await paperCount();
  await paste([...PAPER_LINES, '[문제 2] (나)를 비판하시오. (300~400자)'].join('\n'));
  await box('시험지 제목').fill('도서관');
  await button('시험지 등록').click();
  await see(alert('대학교를 선택해주세요.'));
  await select('대학교').selectOption({ index: 1 });
  await inGroup('문제 2').box('최소 분량(자)').fill('900');
  await button('시험지 등록').click();
  await see(alert('문제 2 분량: 최소 분량이 최대 분량보다 클 수 없습니다.'));

  await button('문제 1 삭제').click();
  await button('삭제').click();
  await gone(button('문제 2 삭제'));
  expect(await box('논제').inputValue()).toContain('(나)를 비판하시오.');
  expect([await box('최소 분량(자)').inputValue(), await box('최대 분량(자)').inputValue()]).toEqual(['900', '400']);
  await see(page.getByText('사용하는 문제 없음'));

  await link('시험지 목록').click();
  await button('계속 작성').click();
  expect(await box('시험지 제목').inputValue()).toBe('도서관');
  await link('시험지 목록').click();
  await button('나가기').click();
  await link('기출문제 가져오기').click();
  await see(button('파일 선택'));
  expect(await paperCount()).toBe(before);
});

test('on a phone, a text with no questions is built into a paper from its source', async () => {
  await page.setViewportSize(PHONE);
  await paste('도서관은 열린 곳이다.\n\n(가)의 요지 쓰기, 100~200자');
  for (const [keys, action] of [
    [['Control+Home', 'Shift+End'], '제시문으로'],
    [['Control+End', 'Shift+Home'], '문제로'],
  ]) {
    await page.getByRole('tab', { name: '원문' }).click();
    for (const key of keys) await box('원문').press(key);
    await button(action).click();
  }
  await box('시험지 제목').fill('직접 나눈 시험지');
  await select('대학교').selectOption({ index: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect((await save()).questions).toMatchObject([
    { length: { min: 100, max: 200 }, content: { passages: [{ key: '가', content: '도서관은 열린 곳이다.' }] } },
  ]);
});

test('a glyph from HWP gets a warning that leads to it in the preview', async () => {
  await paste(PAPER_LINES.join('\n').replace('돈이 든다', '\u{F02B1} 돈이 든다'));
  const warning = page
    .getByRole('list', { name: '확인할 곳' })
    .getByRole('listitem')
    .filter({ hasText: '제시문 (나)' });
  await warning.getByRole('button').click();
  expect(await selectedText()).toContain('\u{F02B1}');
  await see(inGroup('제시문 2').button(/1번째 줄 14번째 글자/));
});

test('the question form shows where such glyphs are, until they are gone', async () => {
  await page.goto(`/exam-papers/${(await addPaper(app.teacher, '붙여 넣기')).id}/questions/new`);
  await box('논제').fill('\u{F02B1}을 설명하시오.');
  await box('내용').fill('첫 줄\n값은 \uFFFC이다.');
  await see(button('1번째 줄 1번째 글자 “□을 설명하시오.”'));
  await button('2번째 줄 4번째 글자 “값은 □이다.”').click();
  expect(await selectedText()).toBe('\uFFFC');
  await page.keyboard.insertText('셋');
  await gone(button(/2번째 줄/));
});
