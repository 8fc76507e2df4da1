import { expect, test } from 'vitest';
import type { Call } from '../../src/contract/call.ts';
import { calls } from '../../src/contract/calls.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();

const SECRET = 'ZQXSECRET';
const rubric = {
  intention: `자유의 두 뜻을 구별한다. ${SECRET}`,
  explanation: `간섭과 여건을 견준다. ${SECRET}`,
  criteria: [{ title: `비교 ${SECRET}`, description: `두 관점의 차이를 밝힌다. ${SECRET}` }],
  sampleAnswer: `${SECRET} ${ESSAY}`,
};

const studentGets = Object.entries<Call>(calls)
  .filter(([key, call]) => key.startsWith('GET ') && call.access !== 'staff')
  .map(([key, call]) => ({ route: key.slice(4), takesQuery: call.query !== undefined }));

/** A route with every combination of the given ids in its parameters. */
function fill(route: string, ids: number[]): string[] {
  if (!route.includes(':')) return [route];
  return ids.flatMap((id) => fill(route.replace(/:\w+/, String(id)), ids));
}

test('nothing that a student can ask for holds the rubric or a review before its release', async () => {
  const exam = await course.exam({ rubric, points: [50, 50] });
  const { student, path, paper, questionIds } = exam;
  const ids = new Set([student.id, exam.id, paper.id, ...questionIds]);
  const leaks: string[] = [];
  const check = (label: string, reply) => {
    expect(reply.status, label).toBeLessThan(500);
    if (JSON.stringify(reply.body ?? '').includes(SECRET)) leaks.push(label);
    return reply.body;
  };
  async function readEverything() {
    for (const { route, takesQuery } of studentGets) {
      for (const url of fill(route, [...ids])) {
        const all = check(url, await student.get(url));
        if (!takesQuery) continue;
        const hit = check(`${url} search`, await student.get(`${url}?search=${SECRET}`));
        const miss = (await student.get(`${url}?search=ZQXABSENT`)).body;
        if (all?.items) expect(hit.total, `${url} search`).toBe(miss.total);
        check(`${url} error`, await student.get(`${url}?limit=0&student_id=0`));
      }
    }
  }
  const draft = (content) => student.put(`${path}/drafts/${questionIds[0]}`, { content, version: 0 });

  check('start', await student.post(`${path}/start`));
  check('draft', await draft('가'));
  check('stale draft', await draft('나'));
  await readEverything();

  const submission = check('submit', await exam.submit(ESSAY));
  const [answer] = submission.answers;
  for (const id of [submission.id, answer.id, answer.review_id]) ids.add(id);
  await course.marked(answer.review_id);
  const teacher_review = { revised_score: 91, revised_feedback: SECRET, teacher_comments: SECRET };
  await course.teacher.put(`/reviews/${answer.review_id}`, { teacher_review });

  const repeated = check('repeat', await exam.submit(ESSAY));
  expect(repeated).toMatchObject({ total_score: null, answers: [{ final_score: null, released: false }] });
  check('second submit', await exam.submit('다른 글'));
  check('late draft', await draft('다'));
  check('marking', await student.post('/reviews/evaluate-answer', { answer_id: answer.id }));
  check('practice', await student.post('/assessments', { exam_paper_id: paper.id }));
  expect((await student.post('/submissions', { answers: exam.answers('연습') })).status).toBe(403);
  await readEverything();
  expect(leaks).toEqual([]);

  // The same walk finds it after release, so it would have found it before.
  await course.teacher.put(`/reviews/${answer.review_id}`, { status: 'approved' });
  await readEverything();
  expect(leaks).toContain(`/reviews/${answer.review_id}`);
  const showsResults = /^\/(reviews|print\/submissions|users\/\d+\/report)/;
  expect(leaks.filter((url) => !showsResults.test(url))).toEqual([]);
});

test("releasing one answer releases nothing of another's", async () => {
  const exam = await course.exam({ rubric, points: [50, 50] });
  const { id, answers } = (await exam.student.post(`${exam.path}/submit`, { answers: exam.answers() })).body;
  await course.marked(answers[1].review_id);
  await course.approve(answers[0].review_id, 80);

  expect((await exam.student.get(`/reviews/submission/${id}`)).body.items).toMatchObject([
    { final_score: 80, rubric: { sampleAnswer: rubric.sampleAnswer } },
    { final_score: null, rubric: null, ai_evaluation: null },
  ]);
  expect((await exam.student.get(`/submissions/${id}`)).body.total_score).toBeNull();
});

test('a question deleted before the attempt is no way to its rubric', async () => {
  const [paper, student] = [await course.paper({ rubric, points: [50, 50] }), await course.student()];
  await course.teacher.delete(`/questions/${paper.questionIds[0]}`);
  expect((await student.post('/submissions', { answers: paper.answers() })).status).toBe(422);
});
