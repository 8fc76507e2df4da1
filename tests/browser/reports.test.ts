import { beforeAll, expect, test, vi } from 'vitest';
import { browserForThisFile, PHONE, see } from '../support/browser.ts';
import { must } from '../support/client.ts';

const app = browserForThisFile();

const SCRIPT = '<script>window.ran=1</script>';
const MARKUP = `${SCRIPT}<img src=x onerror="window.ran=1">`;

let student, paper, assessment, submission;
beforeAll(async () => {
  const made = (path, body) => must(app.teacher.post(path, body));
  student = await app.addStudent(SCRIPT);
  paper = await made('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 });
  const rubric = { intention: '', sampleAnswer: '', criteria: [{ title: MARKUP, description: '자유를 논한다.' }] };
  const question = await made('/questions', {
    examPaperId: paper.id,
    title: '자유',
    instruction: '자유를 논하시오.',
    rubric,
  });
  assessment = await made('/assessments', { title: '주간 평가', exam_paper_id: paper.id, student_ids: [student.id] });
  const answers = [
    {
      question_id: question.id,
      content: `남의 간섭을 받지 않아야 스스로 삶을 꾸릴 수 있다. 자유는 소중하다. ${MARKUP}`,
    },
  ];
  submission = await must(student.post(`/assessments/${assessment.id}/submit`, { answers }));
  const path = `/reviews/${submission.answers[0].review_id}`;
  await vi.waitFor(async () => expect((await must(app.teacher.get(path))).marking.state).toBe('done'), 60_000);
  await must(
    app.teacher.put(path, {
      status: 'approved',
      decisions: { ticks: [{ on: 'point', id: 'p1', verdict: 'partial' }], revised_score: 84 },
    }),
  );
});

const chart = (page, name) => page.getByRole('img', { name: `${name} 그래프` });

test("a teacher goes from an assessment to its charts, its workbook and the marker's report", async () => {
  const page = await app.open(app.teacher, `/assessments/${assessment.id}`);
  await page.getByRole('link', { name: '성적 분석' }).click();
  await see(chart(page, '총점 분포').getByText('1명'));
  await see(chart(page, '문제별 평균').getByText('84점'));
  await page.getByText('표로 보기').first().click();
  await see(page.getByRole('row', { name: '80~89점 1명' }));

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: '엑셀 내려받기' }).click(),
  ]);
  expect(await download.failure()).toBeNull();
  expect(download.suggestedFilename()).toBe('주간 평가 점수.xlsx');

  await page.getByRole('link', { name: '채점 분석' }).click();
  await see(chart(page, '총점의 차이').getByText('1건'));
  await see(page.getByRole('heading', { name: '판정 대조표' }));
  await see(page.getByText('실제보다 정확해 보일 수 있습니다.'));
});

test('a student sees their scores drawn on a phone', async () => {
  const page = await app.open(student, '/student/submissions', { viewport: PHONE });
  await chart(page, '처음 쓴 답안의 점수').locator('circle').hover();
  await see(chart(page, '처음 쓴 답안의 점수').getByText('주간 평가 84점'));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('markup in a name, an answer and a criterion stays text', async () => {
  const page = await app.open(app.teacher);
  const places = {
    [`/student/${student.id}`]: page.getByRole('heading', { name: SCRIPT }),
    [`/submissions/${submission.id}`]: page.getByText(`자유는 소중하다. ${MARKUP}`),
    [`/assessments/${assessment.id}/report`]: page.getByRole('rowheader', { name: MARKUP }),
  };
  for (const [path, text] of Object.entries(places)) {
    await page.goto(path);
    await see(text.first());
    expect(await page.evaluate(() => [window.ran, document.querySelector('main script, img[src=x]')])).toEqual([
      undefined,
      null,
    ]);
  }
});

test('after its paper is deleted, an assessment still shows its scores to the teacher and the student', async () => {
  await must(app.teacher.delete(`/exam-papers/${paper.id}`));
  const page = await app.open(app.teacher, `/assessments/${assessment.id}`);
  await see(page.getByText('모의 논술 (삭제된 시험지)'));
  await page.getByRole('link', { name: '성적 분석' }).click();
  await see(chart(page, '문제별 평균').getByText('84점'));

  const result = await app.open(student, `/student/submissions/${submission.id}/answers/${submission.answers[0].id}`);
  await see(result.getByText('자유는 소중하다.').first());
  await see(result.getByText(/^84(점)?$/).first());
});
