// Each kind of question, from the teacher's form to the student's result. The model is scripted.
import { afterAll, expect, test } from 'vitest';
import { submit } from '../support/answer-room.ts';
import { browserForThisFile, see } from '../support/browser.ts';
import { must } from '../support/client.ts';
import { addPaper, controlsOf } from '../support/management.ts';
import { MODEL_NAME, startModelServer } from '../support/model-server.ts';
import { SOLUTION } from '../support/question-kinds.ts';

const model = await startModelServer();
afterAll(() => model.close());
const app = browserForThisFile({ NONSUL_JUDGE: 'llm', ...model.env() });

let page: Awaited<ReturnType<typeof app.open>>;
const { box, button, select } = controlsOf(() => page);
const fill = async (fields: Record<string, string>) => {
  for (const [name, text] of Object.entries(fields)) await box(name).fill(text);
};

/** Leaves the student's result on the page, and gives its review as the student gets it. */
async function goThrough(kind: string, fillForm: () => Promise<void>, answers: Record<string, string>) {
  const paper = await addPaper(app.teacher, kind);
  page = await app.open(app.teacher, `/exam-papers/${paper.id}/questions/new`);
  await select('문제 유형').selectOption({ label: kind });
  await fill({ 제목: kind, 논제: '물음에 답하시오.' });
  await fillForm();
  await button('등록').click();
  await see(page.getByText('문제 등록 완료'));

  const student = await app.addStudent();
  const { id } = await must(student.post('/assessments', { exam_paper_id: paper.id }));
  await must(student.post(`/assessments/${id}/start`));
  page = await app.open(student, `/student/assessments/${id}/start`);
  await fill(answers);
  await submit(page);
  await page.waitForURL(/\/student\/submissions/);
  const [submission] = (await must(student.get('/submissions'))).items;
  await page.goto(`/student/submissions/${submission.id}/results`);
  return async () => (await must(student.get(`/reviews/submission/${submission.id}`))).items[0];
}

test('a short question is marked by its key, with no request to the model', async () => {
  const fillForm = async () => {
    await fill({ '인정할 답': '역설법' });
    await button('답란 추가').click();
    await fill({ '(2)의 정답': '3/4' });
  };
  const review = await goThrough('약술형', fillForm, { '문제 1 답안 (2)': '0.75입니다' });
  await see(page.getByText('(2) 정답: 3/4').first());
  expect(await review()).toMatchObject({
    final_score: 50,
    ai_evaluation: { key_points: [{ verdict: 'missing' }, { verdict: 'met' }] },
  });
  expect(model.requests).toEqual([]);
});

test('a worked question is marked step by step by the model', async () => {
  const fillForm = async () => {
    await fill({ '풀이 단계 1': '인수분해한다.', '풀이 단계 1 배점': '3' });
    await button('풀이 단계 추가').click();
    await fill({ '풀이 단계 2': '두 근을 구한다.' });
  };
  model.script({ edit: ({ points }) => Object.assign(points[1], { verdict: 'wrong', reason: '부호가 틀렸습니다.' }) });
  const review = await goThrough('수리논술', fillForm, { '문제 1 답안': SOLUTION });
  await see(page.getByText('부호가 틀렸습니다.').first());
  expect(await review()).toMatchObject({ final_score: 75, ai_evaluation: { judge: { model: MODEL_NAME } } });
});

test("a teacher-only essay waits for the teacher, and then shows the teacher's result", async () => {
  const fillForm = async () => {
    await fill({ 내용: '자유란 간섭을 받지 않는 것이다.', '기준 설명': '자유의 뜻을 밝힌다.' });
    await page.getByRole('checkbox', { name: '선생님만 채점' }).check();
  };
  const review = await goThrough('논술', fillForm, { '문제 1 답안': '자유는 간섭의 부재이다.' });
  await see(page.getByText('선생님의 채점을 기다리고 있습니다.'));
  const { id, marking } = await review();
  expect(marking).toBeNull();
  const teacher_review = { revised_score: 83, revised_feedback: '뜻을 정확히 밝혔습니다.' };
  await must(app.teacher.put(`/reviews/${id}`, { status: 'approved', teacher_review }));
  await page.reload();
  await see(page.getByText(teacher_review.revised_feedback));
});
