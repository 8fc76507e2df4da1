import { eq } from 'drizzle-orm';
import readXlsxFile from 'read-excel-file/node';
import { beforeAll, expect, test } from 'vitest';
import { XLSX } from '../../src/contract/calls/reports.ts';
import { runs, submissions } from '../../src/server/platform/db/schema/submissions.ts';
import { must } from '../support/client.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const { app } = course;
const read = (path, client = course.teacher) => must(client.get(path));

const NAMES = ['비교', '표현'];
const itemsOf = (scores) => NAMES.map((item_name, index) => ({ item_name, max_score: 20, score: scores[index] }));

/** Gives the marker's run known scores, on a base of 60. */
async function markAs(reviewId, scores) {
  const { answer_id, ai_evaluation: evaluation } = await course.marked(reviewId);
  const totalScore = 60 + scores[0] + scores[1];
  evaluation.total_score = totalScore;
  for (const [index, item] of evaluation.detailed_evaluation.content_evaluation.evaluation_items.entries()) {
    item.score = scores[index];
  }
  await app.ctx.db.update(runs).set({ evaluation, totalScore }).where(eq(runs.answerId, answer_id));
}

async function submit(student, ...scores) {
  const answers = paper.answers(ESSAY).slice(0, scores.length);
  const submission = await must(student.post(`${path}/submit`, { answers }));
  for (const [index, { review_id }] of submission.answers.entries()) await markAs(review_id, scores[index]);
  return submission.answers;
}

const review = ({ review_id }, status, revised_score, scores?) =>
  must(
    course.teacher.put(`/reviews/${review_id}`, {
      status,
      teacher_review: { revised_score, revised_feedback: '잘 썼습니다.', item_scores: scores && itemsOf(scores) },
    }),
  );

// Two questions, weighted 60 to 40. Final scores:
//   formula  90 (the marker's 80, one criterion raised) and 70 (unchanged)  = 82, approved
//   halfway  60 (the marker's 64, the total lowered) and a blank            = 36, approved
//   waiting  100 (approved) and 75 (the marker's 80, not yet approved)      = 90
let paper, path, formula, halfway, waiting, formulaAnswers;
beforeAll(async () => {
  const criteria = NAMES.map((title) => ({ title, description: '두 자유의 차이를 밝힌다.' }));
  paper = await course.paper({ points: [60, 40], rubric: { intention: '비교', criteria, sampleAnswer: ESSAY } });
  [formula, halfway, waiting] = [
    await app.addStudent('=1+1'),
    await app.addStudent('김똠'),
    await app.addStudent('박대기'),
  ];
  const absent = [await app.addStudent('constructor'), await app.addStudent('최\u0008결석<&>')];
  await must(course.teacher.put(`/users/${formula.id}`, { identity_number: '00123', class_name: '월요반' }));
  const student_ids = [formula, halfway, waiting, ...absent].map(({ id }) => id);
  path = `/assessments/${(await course.assign(paper, formula, { title: '../1회 "모의"\r\n평가', student_ids })).id}`;

  formulaAnswers = await submit(formula, [10, 10], [0, 10]);
  await review(formulaAnswers[0], 'approved', 90, [10, 20]);
  await review(formulaAnswers[1], 'approved', 70);
  await review((await submit(halfway, [2, 2]))[0], 'approved', 60);
  const [first, second] = await submit(waiting, [20, 20], [10, 10]);
  await review(first, 'approved', 100);
  await review(second, 'pending_review', 75, [5, 10]);
});

test("an assessment's figures use the teacher's scores and count a blank question 0", async () => {
  const report = await read(`${path}/report`);
  expect(report).toMatchObject({
    participant_count: 5,
    unapproved_count: 1,
    total: { count: 3, mean: 69.3, median: 82, min: 36, max: 90 },
    questions: [
      { number: 1, mean: 83.3, median: 90, blank_count: 0 },
      { number: 2, mean: 48.3, median: 70, blank_count: 1 },
    ],
  });
  expect(report.bands.map(({ count }) => count)).toEqual([1, 0, 0, 0, 1, 1]);
  expect(report.weakest).toEqual([
    { question_number: 2, name: '비교', count: 2, percent: 12.5 },
    { question_number: 2, name: '표현', count: 2, percent: 50 },
    { question_number: 1, name: '비교', count: 3, percent: 53.3 },
    { question_number: 1, name: '표현', count: 3, percent: 70 },
  ]);
});

test('the marker is compared with approved scores, and by criterion only where the teacher gave or kept them', async () => {
  expect((await read('/reports/marker')).judges).toMatchObject([
    {
      kind: 'rules',
      total_only_count: 1,
      points: { score_only_count: 2 },
      total: { count: 4, mean_error: 3.5, bias: -1.5, unchanged: 2 },
      gaps: { far_lower: 1, lower: 0, same: 2, higher: 1, far_higher: 0 },
      criteria: [
        { name: '표현', count: 3, mean_error: 16.7, bias: -16.7, unchanged: 2 },
        { name: '비교', count: 3, mean_error: 0, bias: 0, unchanged: 3 },
      ],
    },
  ]);
});

test("a student's report holds nothing that is not released", async () => {
  expect(await read(`/users/${waiting.id}/report`)).toMatchObject({
    scores: [{ score: 90, approved: false }],
    strongest: [{ name: '표현', count: 2, percent: 75 }],
    weakest: [{ name: '비교', count: 2, percent: 62.5 }],
  });
  expect(await read(`/users/${waiting.id}/report`, waiting)).toMatchObject({
    scores: [],
    waiting_count: 1,
    strongest: [
      { count: 1, percent: 100 },
      { count: 1, percent: 100 },
    ],
    weakest: [],
  });
});

test("an immediate result shows the marker's scores, not a teacher's unfinished ones", async () => {
  const student = await app.addStudent();
  const { id } = await course.assign(paper, student, { settings: { result_release: 'immediate' } });
  const { answers } = await must(
    student.post(`/assessments/${id}/submit`, { answers: paper.answers(ESSAY).slice(0, 1) }),
  );
  await markAs(answers[0].review_id, [5, 15]);
  await review(answers[0], 'pending_review', 61, [1, 0]);
  expect(await read(`/users/${student.id}/report`, student)).toMatchObject({
    scores: [{ score: 48, approved: false }],
    strongest: [{ name: '표현', percent: 75 }],
    weakest: [{ name: '비교', percent: 25 }],
  });
});

test('a rewrite is shown apart from first attempts', async () => {
  const { id } = await must(formula.post(`/answers/${formulaAnswers[0].id}/rewrite`));
  const answers = paper.answers(`${ESSAY} 이것이 핵심이다.`).slice(0, 1);
  const [rewritten] = (await must(formula.post(`/assessments/${id}/submit`, { answers }))).answers;
  await markAs(rewritten.review_id, [20, 15]);
  await review(rewritten, 'approved', 95);
  expect(await read(`/users/${formula.id}/report`, formula)).toMatchObject({
    scores: [{ score: 82, approved: true }],
    rewrites: [{ score: 95 }],
    strongest: [{ name: '표현', percent: 75 }],
    weakest: [{ name: '비교', count: 2, percent: 25 }],
  });
});

test('the workbook lists every participant, and names and numbers stay text', async () => {
  await app.ctx.db.update(submissions).set({ submittedAt: new Date('2026-03-01T18:00:00Z') });
  const { headers, bytes } = await course.teacher.get(`${path}/scores.xlsx`);
  expect(headers.get('content-type')).toBe(XLSX);
  const [, encodedName] = headers
    .get('content-disposition')
    .match(/^attachment; filename="[\w.-]+"; filename\*=UTF-8''([\w.%-]+)$/);
  expect(decodeURIComponent(encodedName)).toBe('1회 모의 평가 점수.xlsx');

  const [scores, criteria] = await readXlsxFile(bytes);
  const [number, inSeoul] = [expect.any(String), new Date('2026-03-02T03:00:00Z')];
  expect(scores.data).toEqual([
    ['이름', '학번', '반', '상태', '제출 시각', '문제 1', '문제 2', '총점', '종합 등급', '검수'],
    ['=1+1', '00123', '월요반', '제출 완료', inSeoul, 90, 70, 82, 'B', '수정 완료'],
    ['constructor', number, null, '미응시', null, null, null, null, null, null],
    ['김똠', number, null, '제출 완료', inSeoul, 60, 0, 36, 'D', '수정 완료'],
    ['박대기', number, null, '제출 완료', inSeoul, 100, 75, 90, 'A', '검수 전'],
    ['최결석<&>', number, null, '미응시', null, null, null, null, null, null],
  ]);
  expect(criteria.data).toHaveLength(11);
  expect(criteria.data[2]).toEqual(['=1+1', '00123', '월요반', 1, '표현', 20, 20, '수정 완료']);
});

test("a paper's total is printed only with every answer that goes into it", async () => {
  const totalsOf = async (status) =>
    (await read(`/print${path}?status=${status}`)).items.map(({ total_score }) => total_score);
  expect(await totalsOf('approved')).toEqual([82, 36, null]);
  expect(await totalsOf('all')).toEqual([82, 36, 90]);
});

test('reports, the workbook and the sheets stay readable once the paper is deleted', async () => {
  await must(course.teacher.delete(`/exam-papers/${paper.id}`));
  for (const kept of [`${path}/report`, `${path}/scores.xlsx`, `/print${path}`]) {
    expect((await course.teacher.get(kept)).status, kept).toBe(200);
  }
});

test('totals and medians round half up, exactly', async () => {
  const even = await course.paper({ points: [50, 50] });
  const students = [await app.addStudent(), await app.addStudent()];
  const { id } = await course.assign(even, students[0], { student_ids: students.map(({ id }) => id) });
  for (const [student, scores] of [
    [students[0], [70.1, 89.8]],
    [students[1], [85.9, 85.9]],
  ]) {
    const { answers } = await must(student.post(`/assessments/${id}/submit`, { answers: even.answers(ESSAY) }));
    for (const [index, { review_id }] of answers.entries()) await course.approve(review_id, scores[index]);
  }
  expect((await read(`/assessments/${id}/report`)).total).toMatchObject({ min: 80, max: 85.9, median: 83, mean: 83 });
  const [{ data }] = await readXlsxFile((await course.teacher.get(`/assessments/${id}/scores.xlsx`)).bytes);
  expect(data.find((row) => row.includes(70.1)).slice(-3, -1)).toEqual([80, 'B']);
});

test('verdicts are compared with ticks, a deduction is counted apart, and a weak criterion is never a strength', async () => {
  const criteria = [
    ...NAMES.map((title) => ({ id: title, kind: 'content', title, description: '밝힌다.' })),
    { id: 'slang', kind: 'deduction', title: '비속어', description: '쓰면 감점한다.' },
  ];
  const keyPoints = ['a', 'b', 'c', 'd'].map((id) => ({ id, text: `주장 ${id}` }));
  const exam = await course.exam({ rubric: { criteria, keyPoints } });
  const { id, evaluation_id, ai_evaluation: evaluation } = await exam.marked();
  for (const [index, verdict] of ['met', 'missing', 'unsure', 'missing'].entries()) {
    Object.assign(evaluation.key_points[index], { verdict, credit: Number(verdict === 'met') });
  }
  evaluation.judge = { kind: 'llm', version: '1', model: 'scripted' };
  await app.ctx.db.update(runs).set({ evaluation, judge: 'llm' }).where(eq(runs.id, evaluation_id));
  const ticks = [
    ...Object.entries({ a: 'wrong', b: 'partial', c: 'partial' }).map(([id, verdict]) => ({
      on: 'point',
      id,
      verdict,
    })),
    { on: 'criterion', id: 'slang', verdict: 'missing' },
  ];
  await must(course.teacher.put(`/reviews/${id}`, { status: 'approved', decisions: { ticks } }));

  const { points } = (await read('/reports/marker')).judges.find(({ model }) => model === 'scripted');
  expect(points).toMatchObject({ count: 4, decided: 3, ticked: 2, kept: 1, too_generous: 1, too_harsh: 1 });
  expect(points.pairs).toContainEqual({ judge: 'unsure', teacher: 'partial', count: 1 });
  expect(points.most_changed.map(({ text }) => text)).toEqual(['주장 a', '주장 b']);
  const weakest = NAMES.map((name) => ({ name, percent: 25 }));
  expect(await read(`${exam.path}/report`)).toMatchObject({ weakest, deductions: [{ name: '비속어', count: 1 }] });
  expect(await read(`/users/${exam.student.id}/report`)).toMatchObject({ weakest, strongest: [] });
});

test('the OpenAPI document gives a file its content type', async () => {
  const { paths } = await read('/openapi.json');
  expect(Object.keys(paths['/assessments/{id}/scores.xlsx'].get.responses[200].content)).toEqual([XLSX]);
});

test('an assessment with no submission has an empty report and a workbook, until it is deleted', async () => {
  const exam = await course.exam();
  expect(await read(`${exam.path}/report`)).toMatchObject({ total: null, questions: [], weakest: [] });
  const [scores] = await readXlsxFile((await course.teacher.get(`${exam.path}/scores.xlsx`)).bytes);
  expect(scores.data[1].slice(0, 4)).toEqual(['김학생', exam.student.identity_number, null, '미응시']);
  await must(course.teacher.delete(exam.path));
  expect((await course.teacher.get(`${exam.path}/scores.xlsx`)).status).toBe(404);
});
