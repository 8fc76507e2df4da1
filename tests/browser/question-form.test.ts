// The rubric's part of the question form, the other kinds of question, and two teachers on one paper.
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { browserForThisFile, gone, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { addPaper, addQuestion, addStudent, controlsOf } from '../support/management.ts';
import { startModelServer } from '../support/model-server.ts';

const model = await startModelServer();
afterAll(() => model.close());

const app = browserForThisFile();
let page: Awaited<ReturnType<typeof app.open>>;
const { alert, box, button, link, select } = controlsOf(() => page);
beforeEach(async () => {
  page = await app.open(app.teacher);
});

const PASSAGE = { key: '가', content: '자유란 누구의 간섭도 받지 않는 것이다.' };
const [FIRST, SECOND] = ['(가)는 자유를 간섭이 없는 상태로 본다.', '국가는 개인의 선택에서 물러나야 한다고 주장한다.'];

const group = (name) => page.getByRole('group', { name, exact: true });
const firstQuestionOf = async ({ id }) => (await must(app.teacher.get(`/exam-papers/${id}/questions`))).items[0];

async function startQuestion(kind = '논술') {
  const paper = await addPaper(app.teacher, kind);
  await page.goto(`/exam-papers/${paper.id}/questions/new`);
  await box('제목').fill('자유');
  await select('문제 유형').selectOption({ label: kind });
  await box('논제').fill('(가)를 요약하시오. (20점)');
  return paper;
}

async function register(paper) {
  await button('등록').click();
  await see(page.getByText('문제 등록 완료'));
  return firstQuestionOf(paper);
}

test('key points are proposed until one is edited, an answer is tried on them, and all of it is saved', async () => {
  const paper = await startQuestion();
  await box('내용').fill(PASSAGE.content);
  await box('기준 설명').fill('자유의 뜻을 밝힌다.');
  await button('채점 기준 추가').click();
  await group('채점 기준 2').getByLabel('기준 제목').fill('감점');
  await group('채점 기준 2').getByLabel('기준 설명').fill('답안에 신원을 드러낸다.');
  expect(await group('채점 기준 2').getByLabel('기준 종류').inputValue()).toBe('deduction');
  await page.getByLabel('어기면 0점 처리').check();

  await box('예시 답안').fill(`${FIRST} ${SECOND}`);
  await expect.poll(() => box('채점 포인트 2').inputValue()).toBe(SECOND);
  await box('채점 포인트 2 비중').fill('3');
  await gone(page.getByText('자동으로 뽑은 제안입니다'));
  await box('예시 답안').fill('전혀 다른 예시 답안을 새로 적어 둔다.');
  await page.getByRole('button', { name: '채점 포인트 2 자세히' }).click();
  await box('달리 인정할 내용').fill('국가는 간섭하면 안 된다.\n국가는 작아야 한다.');
  await box('힌트').fill('국가의 역할을 찾아보세요.');
  await select('속한 기준').selectOption({ label: '기준 1' });
  await page.getByRole('checkbox', { name: '(가)', exact: true }).check();
  await button('채점 포인트 2 위로').click();
  await button('등급 추가').click();
  await box('등급 이름').fill('상');
  await button('등록').click();
  await see(alert('등급 1의 이름과 설명을 모두 입력해주세요.'));
  await box('등급 설명').fill('두 포인트를 모두 썼다.');

  await box('시험해 볼 답안').fill(`${SECOND} 그래야 사람이 스스로 살아간다.`);
  await button('채점해 보기').click();
  const outcome = page.getByRole('region', { name: '시험 채점 결과' });
  expect(await outcome.getByRole('listitem').first().getAttribute('data-verdict')).toBe('met');
  expect(await outcome.innerText()).toMatch(/\d점.*\/ 20/s);
  expect(await button('AI 제안 받기').count()).toBe(0);
  await box('채점 포인트 2 비중').fill('2');
  await see(page.getByText('고치기 전의 결과입니다'));

  const { criteria, keyPoints, gradeBands } = (await register(paper)).content.rubric;
  expect(criteria).toMatchObject([
    { title: '기준 1', kind: 'content' },
    { kind: 'deduction', check: 'identity', zeroes: true },
  ]);
  expect(keyPoints).toMatchObject([
    {
      text: SECOND,
      weight: 3,
      alternatives: ['국가는 간섭하면 안 된다.', '국가는 작아야 한다.'],
      hint: '국가의 역할을 찾아보세요.',
      criterion: criteria[0].id,
      passages: ['가'],
      proposed: false,
    },
    { text: FIRST, weight: 2 },
  ]);
  expect(gradeBands).toEqual([{ label: '상', description: '두 포인트를 모두 썼다.' }]);
});

test('a short question needs only its answer key, and its blanks are marked by weight', async () => {
  const paper = await startQuestion('약술형');
  await button('등록').click();
  await see(alert('답란 1의 정답을 입력해주세요.'));
  await box('인정할 답').fill('역설법\n역설');
  await button('답란 추가').click();
  await box('(2)의 정답').fill('1/2');
  await group('답란 1').getByLabel('비중').fill('3');
  await box('시험해 볼 답안').fill('역설\n3');
  await button('채점해 보기').click();
  await see(page.getByRole('region', { name: '시험 채점 결과' }).getByText('75점', { exact: true }));
  const question = await register(paper);
  expect(question).toMatchObject({ kind: 'short', base_score: 0, answer_key: [['역설법', '역설'], ['1/2']] });

  await link('문제 1 수정').click();
  await button('저장').click();
  await see(page.getByText('문제 수정 완료'));
  expect(await firstQuestionOf(paper)).toEqual(question);
});

test("a language model's key points enter the form once accepted, and leave what the teacher wrote", async () => {
  const point = {
    text: FIRST,
    alternatives: [],
    passages: ['가'],
    weight: 2,
    skill: '독해',
    hint: '첫 문장을 보세요.',
  };
  const criteria = [{ kind: 'content', title: '이해', description: '자유의 뜻을 밝힌다.', points: 100 }];
  model.fallback = {
    text: JSON.stringify({ intention: '이해를 본다.', criteria, key_points: [{ ...point, criterion: 1 }] }),
  };
  await app.restart(model.env('openai'));
  onTestFinished(() => app.restart());

  const paper = await startQuestion();
  await box('내용').fill(PASSAGE.content);
  await box('출제 의도').fill('내가 쓴 의도');
  await button('AI 제안 받기').click();
  await see(page.getByRole('dialog').getByText('힌트: 첫 문장을 보세요.'));
  await button('이 제안 넣기').click();
  expect(await box('기준 제목').inputValue()).toBe('이해');
  expect((await register(paper)).content.rubric).toMatchObject({
    intention: '내가 쓴 의도',
    criteria,
    keyPoints: [{ ...point, criterion: 'c1', proposed: false }],
  });
});

test('a worked question is its steps with their marks, and can be left to the teacher', async () => {
  const paper = await startQuestion('수리논술');
  await box('풀이 단계 1').fill('$$x=3$$을 구한다.');
  await box('풀이 단계 1 배점').fill('12');
  await button('풀이 단계 추가').click();
  await box('풀이 단계 2').fill('답을 쓴다.');
  await page.getByRole('checkbox', { name: '선생님만 채점' }).check();
  expect(await register(paper)).toMatchObject({
    kind: 'worked',
    teacher_only: true,
    content: { passages: [], rubric: { criteria: [], keyPoints: [{ weight: 12 }, { text: '답을 쓴다.' }] } },
  });
});

test("a question with no criteria is saved over a colleague's edit without undoing it, and can be restored", async () => {
  const paper = await addPaper(app.teacher, '두 선생님');
  const { id } = await addQuestion(app.teacher, paper, { passages: [PASSAGE] });
  const colleague = await app.addTeacher('박강사');
  await page.goto(`/exam-papers/${paper.id}/questions/${id}/edit`);
  await box('제목').fill('내 제목');
  await must(colleague.put(`/questions/${id}`, { title: '그의 제목', rubric: { sampleAnswer: FIRST } }));

  // A reload brings back what was typed, which is still based on the earlier version.
  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await button('저장').click();
  expect(await alert('같은 부분을 고쳐').innerText()).toMatch(/제목.*내 제목.*박강사.*그의 제목/s);
  await button('내 내용으로 저장').click();
  await see(page.getByText('문제 수정 완료'));
  expect(await firstQuestionOf(paper)).toMatchObject({
    title: '내 제목',
    content: { rubric: { sampleAnswer: FIRST } },
  });

  await button('문제 1 기록').click();
  await button('이 내용으로 되돌리기').first().click();
  await see(page.getByRole('heading', { name: '그의 제목' }));
});

test("a paper's page counts before deleting, and brings back a passage's text or a deleted passage", async () => {
  const paper = await addPaper(app.teacher, '제시문 정리', { data: { passages: [{ key: '나', content: '남은 글' }] } });
  await addQuestion(app.teacher, paper, { passages: [PASSAGE] });
  const student = await addStudent(app.teacher, '한지우', 'Q-1');
  await must(app.teacher.post('/assessments', { title: '과제', exam_paper_id: paper.id, student_ids: [student.id] }));
  await page.goto(`/exam-papers/${paper.id}`);
  await button('문제 1 삭제').click();
  await see(page.getByRole('alertdialog').getByText('배정 1건에서도'));
  await button('취소').click();

  await button('제시문 (가) 수정').click();
  await box('내용').fill(`${PASSAGE.content} 덧붙인 문장.`);
  const to = { key: '가', content: PASSAGE.content.replace('자유란', '권리란') };
  await must(app.teacher.put(`/exam-papers/${paper.id}/passages`, { from: PASSAGE, to }));
  await button('저장').click();
  await see(page.getByText(`${to.content} 덧붙인 문장.`).first());
  await button('제시문 (가) 기록').click();
  await button('이 내용으로 되돌리기').first().click();
  await gone(page.getByText('덧붙인 문장.').first());

  expect(await button('제시문 (가) 삭제').count()).toBe(0);
  await button('제시문 (나) 삭제').click();
  await page.getByRole('alertdialog').getByRole('button', { name: '삭제' }).click();
  await gone(page.getByText('남은 글'));
  await button('시험지 정보 기록').click();
  await button('이 내용으로 되돌리기').first().click();
  await see(button('제시문 (나) 수정'));
});

test("a paper's and a university's forms save only what was changed in them", async () => {
  const university = await must(app.teacher.post('/universities', { name: '한빛대학교' }));
  const paper = await addPaper(app.teacher, '옛 제목');
  await page.goto(`/exam-papers/${paper.id}/edit`);
  await box('제목').fill('새 제목');
  await must(app.teacher.put(`/exam-papers/${paper.id}`, { duration_minutes: 70 }));
  await button('저장').click();
  await see(page.getByRole('heading', { name: '새 제목' }));
  await see(page.getByText('70분'));

  await page.goto('/settings?tab=universities');
  await button('한빛대학교 수정').click();
  await box('설명').fill('인문 논술');
  await must(app.teacher.put(`/universities/${university.id}`, { name: '한빛대학교', type: '국립대학교' }));
  await button('저장').click();
  await see(page.getByText('국립대학교 · 인문 논술'));
});
