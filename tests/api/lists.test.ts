import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CASES, nameOf, pathOf, routesWithoutCase } from '../../bench/lists/cases.ts';
import { countStatements } from '../../bench/lists/statements.ts';
import { must } from '../support/client.ts';
import { ESSAY, idsOf, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const rowsOf = async (query) => (await course.app.ctx.db.execute(query)).rows;

/** The student submits every question of the paper, to a new assignment. */
async function submitted(student, paper, title = '주간 평가') {
  const assessment = await course.assign(paper, student, { title });
  const submission = await must(
    student.post(`/assessments/${assessment.id}/submit`, { answers: paper.answers(ESSAY) }),
  );
  return { student, paper, assessment, submission };
}

test('the benchmark has a case for every list in the route table', () => {
  expect(routesWithoutCase()).toEqual([]);
});

test('no list sends more statements when it has more rows', async () => {
  const student = await course.student('김정연');
  const paper = await course.paper({ points: [50, 50] });
  const { assessment, submission } = await submitted(student, paper);
  await course.approve(submission.answers[0].review_id);
  const subject = {
    student: student.id,
    studentName: '김정연',
    className: '가반',
    university: 1,
    paper: paper.id,
    question: paper.questionIds[0],
    assessment: assessment.id,
    submission: submission.id,
    answer: submission.answers[0].id,
  };
  async function statementsByCase() {
    const counts = {};
    for (const one of CASES) {
      const client = one.role === 'teacher' ? course.teacher : student;
      counts[nameOf(one)] = (await countStatements(() => must(client.get(pathOf(one, subject))))).statements;
    }
    return counts;
  }
  const before = await statementsByCase();

  for (const name of ['김하나', '김두리']) {
    const classmate = await course.student(name);
    await must(course.teacher.put(`/users/${classmate.id}`, { class_name: '가반' }));
    await must(course.teacher.post(`/assessments/${assessment.id}/participants`, { student_ids: [classmate.id] }));
    const { answers } = await must(
      classmate.post(`/assessments/${assessment.id}/submit`, { answers: paper.answers() }),
    );
    await course.approve(answers[0].review_id);
    await submitted(student, await course.paper());
  }
  expect(await statementsByCase()).toEqual(before);
});

/** Every answer, with what the lists search and count, read without the copied columns. */
const everyAnswer = () =>
  rowsOf(sql`
    select r.id, r.status, s.id as submission, s.student_id as student, s.paper_id as paper, p.university_id as university,
      s.assessment_id as assessment, a.snapshot_id as snapshot, u.name, p.title as paper_title,
      e.title as assessment_title, q.content ->> 'title' as question_title
    from reviews r join answers a on a.id = r.answer_id join submissions s on s.id = a.submission_id
      join users u on u.id = s.student_id join papers p on p.id = s.paper_id join assessments e on e.id = s.assessment_id
      join question_snapshots q on q.id = a.snapshot_id
    order by r.id desc`);

async function expectTotalsToMatch() {
  const answers = await everyAnswer();
  const totalOf = async (path) => (await must(course.teacher.get(`${path}limit=1`))).total;
  const submissionsIn = (rows) => new Set(rows.map(({ submission }) => submission)).size;
  expect(await totalOf('/submissions?')).toBe(submissionsIn(answers));
  expect(await totalOf('/reviews?status=approved&')).toBe(answers.filter(({ status }) => status === 'approved').length);
  const { student, paper } = answers[0] ?? {};
  if (!student) return;
  const theirs = answers.filter((row) => row.student === student);
  expect(await totalOf(`/reviews?student_id=${student}&`)).toBe(theirs.length);
  expect(await totalOf(`/submissions/user/${student}?`)).toBe(submissionsIn(theirs));
  expect(await totalOf(`/submissions/exam-paper/${paper}?`)).toBe(
    submissionsIn(answers.filter((row) => row.paper === paper)),
  );
}

async function expectListsToMatch() {
  const answers = await everyAnswer();
  const has = (search, ...texts) => texts.some((text) => text.toLowerCase().includes(search));
  // 정 is in names and in every kind of title, so that one row is found in several ways.
  for (const search of ['', '정', '김', '문제 2', 'mock']) {
    for (const university of [undefined, 2]) {
      const found = answers
        .filter((row) => has(search, row.name, row.paper_title, row.question_title))
        .filter((row) => !university || row.university === university);
      const approved = found.filter(({ status }) => status === 'approved');
      const chosen = university ? `&university_id=${university}` : '';
      const reply = await course.teacher.get(`/reviews?limit=1000&status=approved&search=${search}${chosen}`);
      const counts = { all: found.length, approved: approved.length, pending_review: found.length - approved.length };
      expect([reply.body.counts, idsOf(reply)], search).toEqual([counts, approved.map(({ id }) => id)]);
    }
    const found = answers.filter((row) => has(search, row.name, row.paper_title, row.assessment_title));
    const ids = [...new Set(found.map(({ submission }) => submission))].sort((a, b) => b - a);
    const reply = await course.teacher.get(`/submissions?limit=1000&search=${search}`);
    expect([reply.body.total, idsOf(reply)], search).toEqual([ids.length, ids]);
  }
}

test('totals and searches equal a recount after any sequence of changes', async () => {
  const { teacher } = course;
  const papers = [
    await course.paper({ title: '정의 논술', points: [50, 50], university_id: 2 }),
    await course.paper({ title: 'Mock 논술', points: [30, 30, 40] }),
  ];
  const students = [await course.student('정다운'), await course.student('김하늘')];
  let works = [];
  const pick = (list, draw) => list[draw % list.length];
  const reviewOf = (work, draw) => course.marked(pick(work.submission.answers, draw).review_id);
  const live = (draw) =>
    pick(
      works.filter(({ isDeleted }) => !isDeleted),
      draw,
    );
  const submit = async (draw) =>
    works.push(await submitted(pick(students, draw), pick(papers, draw >> 1), pick(['정기 평가', '과제'], draw >> 2)));

  const changes = {
    approve: async (draw) => course.approve((await reviewOf(pick(works, draw), draw)).id),
    async approveMany(draw) {
      const { id, revision, evaluation_id } = await reviewOf(pick(works, draw), draw);
      await must(teacher.post('/reviews/approve', { reviews: [{ id, revision, evaluation_id }] }));
    },
    async withdraw(draw) {
      const { id, revision } = await course.approve((await reviewOf(pick(works, draw), draw)).id);
      await must(teacher.post(`/reviews/${id}/withdraw`, { revision }));
    },
    async markAgain(draw) {
      const { answer_id } = await reviewOf(pick(works, draw), draw);
      await must(teacher.post('/reviews/evaluate-answer', { answer_id }));
    },
    editQuestion: (draw) =>
      must(teacher.put(`/questions/${pick(papers, draw).questionIds[0]}`, { title: `정리 ${draw}` })),
    async reopen() {
      // The newest, since one that a teacher has marked cannot be reopened.
      const { assessment, student } = works.pop();
      await must(teacher.post(`/assessments/${assessment.id}/participants/${student.id}/reopen`, { minutes: 10 }));
    },
    async deleteAssessment(draw) {
      const work = live(draw);
      await must(teacher.delete(`/assessments/${work.assessment.id}`));
      work.isDeleted = true;
    },
    async deleteStudent(draw) {
      const leaver = pick(students, draw);
      await must(teacher.delete(`/users/${leaver.id}`));
      works = works.filter(({ student }) => student !== leaver);
      students[students.indexOf(leaver)] = await course.student(leaver.name);
    },
  };
  const names = [...Object.keys(changes), ...Object.keys(changes), 'approve', 'approve', 'approve'];
  const [order] = fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), { seed: 1, numRuns: 1 });
  const draws = fc.sample(fc.nat(1000), { seed: 2, numRuns: names.length * 2 });
  for (const name of order) {
    await submit(draws.pop());
    await changes[name](draws.pop());
    await expectTotalsToMatch();
  }
  await expectListsToMatch();
});
