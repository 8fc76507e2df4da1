// The student's home, notices, questions about a result, the next lesson and overlapping answers.
import { describe, expect, test } from 'vitest';
import { NO_DECISIONS } from '../../src/contract/teacher-decisions.ts';
import { must } from '../support/client.ts';
import { ESSAY, problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework({ NONSUL_PUBLIC_URL: 'https://nonsul.example' });
const { app } = course;

const itemsOf = async (client, path) => (await must(client.get(path))).items;
const newsFor = async (student) =>
  (await itemsOf(student, '/results/unread')).flatMap(({ answers }) => answers.map(({ news }) => news));
const withdraw = async (id) =>
  must(
    app.teacher.post(`/reviews/${id}/withdraw`, { revision: (await must(app.teacher.get(`/reviews/${id}`))).revision }),
  );

/** One new student for each text, each of whom hands it in. */
async function classWriting(texts: Record<string, string>, paperOptions = {}) {
  const paper = await course.paper(paperOptions);
  const students = await Promise.all(Object.keys(texts).map((name) => course.student(name)));
  const { id } = await course.assign(paper, students[0], { student_ids: students.map(({ id }) => id) });
  const reviews = [];
  for (const student of students) {
    const { answers } = await must(
      student.post(`/assessments/${id}/submit`, { answers: paper.answers(texts[student.name]) }),
    );
    reviews.push(await course.marked(answers[0].review_id));
  }
  return { id, students, reviews };
}

describe("the student's home", () => {
  test('has a result from its release until it is read, and again once the teacher changes it', async () => {
    const { student, marked } = await course.exam();
    const { id } = await marked();
    const read = () => must(student.post(`/reviews/${id}/read`));
    await read();
    expect(await newsFor(student)).toEqual([]);
    await course.approve(id, 80);
    expect(await newsFor(student)).toEqual(['result']);
    await read();
    expect(await newsFor(student)).toEqual([]);
    await course.approve(id, 85);
    expect(await newsFor(student)).toEqual(['changed']);
    await withdraw(id);
    expect(await newsFor(student)).toEqual([]);
  });

  test('gives the last released total on a paper, and points at its weakest question', async () => {
    const { student, paper, marked } = await course.exam({ points: [50, 50] });
    const { id } = await marked();
    expect(await itemsOf(student, '/results/by-paper')).toEqual([]);
    await course.approve(id, 80);
    expect(await itemsOf(student, '/results/by-paper')).toMatchObject([
      { exam_paper_id: paper.id, score: 40, approved: true, next: { label: '문제 2', answer_id: null } },
    ]);

    const answers = [paper.answers('자유는 소중하고 국가는 간섭한다.')[0], paper.answers(ESSAY)[1]];
    const practice = await must(student.post('/submissions', { answers }));
    const [weak] = await Promise.all(practice.answers.map(({ review_id }) => course.marked(review_id)));
    const step = weak.ai_evaluation.revision_suggestions.specific_improvements[0];
    expect(await itemsOf(student, '/results/by-paper')).toMatchObject([
      { submission_id: practice.id, approved: false, next: { answer_id: weak.answer_id, step } },
    ]);
  });

  test('lists what is due first', async () => {
    const [paper, student] = [await course.paper(), await course.student()];
    for (const [title, due_at] of [
      ['둘째', '2999-02-01T00:00:00Z'],
      ['첫째', '2999-01-01T00:00:00Z'],
      ['셋째', null],
    ]) {
      await course.assign(paper, student, { title, settings: { due_at } });
    }
    const pending = await itemsOf(student, '/assessments?status=pending');
    expect(pending.map(({ title }) => title)).toEqual(['첫째', '둘째', '셋째']);
  });
});

test("a notice has the public address and Seoul's time, and names those who have not submitted apart from its text", async () => {
  const [paper, done, late] = [await course.paper(), await course.student('먼저냄'), await course.student('아직임')];
  const settings = { due_at: '2999-03-01T15:30:00Z', duration_minutes: 90 };
  const { id } = await course.assign(paper, done, { student_ids: [done.id, late.id], settings });
  await must(done.post(`/assessments/${id}/start`));
  await must(done.post(`/assessments/${id}/submit`, { answers: paper.answers() }));
  const { announcement, reminder, missing } = await must(app.teacher.post(`/assessments/${id}/notice`));
  expect(missing).toEqual(['아직임']);
  for (const text of [announcement, reminder]) {
    expect(text.split('\n').slice(-3)).toEqual([
      '마감: 3월 2일 (토) 00:30',
      '제한 시간: 90분',
      `https://nonsul.example/student/assessments/${id}`,
    ]);
    expect(text).not.toContain('아직임');
  }
});

describe('a question about a result', () => {
  test('reaches its marker first, and its reply records the change of score', async () => {
    const { student, marked } = await course.exam();
    const { id, ai_evaluation } = await marked();
    const [point] = ai_evaluation.key_points;
    const ask = (topic = `point:${point.id}`) =>
      student.post(`/reviews/${id}/inquiries`, { topic, text: '왜 그런가요?' });
    expect((await ask()).status).toBe(409);
    await must(app.teacher.put(`/reviews/${id}`, { status: 'approved' }));
    expect(problems(await ask('point:none'))[0]).toContain('다시 골라');
    const [first, again] = await Promise.all([must(ask()), must(ask())]);
    expect(again).toEqual(first);
    expect(first).toMatchObject({ wording: expect.stringContaining(point.text), reply: null });

    const colleague = await app.addTeacher();
    expect(await itemsOf(app.teacher, '/inquiries')).toMatchObject([{ id: first.id, review_id: id, is_mine: true }]);
    expect(await itemsOf(colleague, '/inquiries')).toMatchObject([{ is_mine: false, marker_name: app.teacher.name }]);

    const reply = (teacher, text) => teacher.post(`/inquiries/${first.id}/reply`, { text });
    await withdraw(id);
    expect(await itemsOf(student, `/reviews/${id}/inquiries`)).toEqual([]);
    expect((await reply(app.teacher, '맞습니다.')).status).toBe(409);
    await course.approve(id, 97);
    await must(reply(app.teacher, '맞습니다.'));
    await must(reply(app.teacher, '맞습니다.'));
    expect((await reply(colleague, '아닙니다.')).body.detail).toContain('먼저 답변했습니다');

    expect(await itemsOf(app.teacher, '/inquiries')).toEqual([]);
    expect(await itemsOf(student, `/reviews/${id}/inquiries`)).toMatchObject([
      {
        score_before: ai_evaluation.total_score,
        reply: { text: '맞습니다.', score: 97, teacher_name: app.teacher.name },
      },
    ]);
    expect(await newsFor(student)).toEqual(['reply']);
    await must(student.post(`/reviews/${id}/read`));
    expect(await newsFor(student)).toEqual([]);
  });

  test('is limited in number, and is erased with its student', async () => {
    const { student, marked } = await course.exam({ result_release: 'immediate' });
    const { id } = await marked();
    const ask = (text) => student.post(`/reviews/${id}/inquiries`, { text });
    for (let count = 0; count < 20; count++) await must(ask(`질문 ${count}`));
    expect((await ask('하나 더')).body.detail).toContain('20개까지');
    await must(app.teacher.delete(`/users/${student.id}`));
    expect((await must(app.teacher.get('/inquiries'))).total).toBe(0);
  });
});

test("the next lesson counts the teacher's verdicts, and its examples name nobody", async () => {
  const keyPoints = [
    { id: 'a', text: '(가)는 자유를 남의 간섭이 없는 상태로 본다.' },
    { id: 'b', text: '(나)는 선택할 여건이 갖추어져야 자유롭다고 본다.' },
  ];
  const signed = `나 홍길동이 보기에 ${ESSAY}`;
  const { id, reviews } = await classWriting(
    { 홍길동: signed, 성춘향: ESSAY, 이몽룡: ESSAY },
    { rubric: { keyPoints } },
  );
  for (const [index, verdict] of ['met', 'partial', 'wrong'].entries()) {
    const ticks = [
      { on: 'point', id: 'a', verdict },
      { on: 'point', id: 'b', verdict: 'met' },
    ];
    await must(
      app.teacher.put(`/reviews/${reviews[index].id}`, { status: 'approved', decisions: { ...NO_DECISIONS, ticks } }),
    );
  }
  const lesson = await must(app.teacher.get(`/assessments/${id}/lesson`));
  expect(lesson.questions[0].points).toMatchObject([
    {
      text: keyPoints[0].text,
      judged: 3,
      missed: 1,
      partial: 1,
      examples: [{ text: expect.stringContaining('나 ○○○이') }],
    },
  ]);
  expect(JSON.stringify(lesson)).not.toMatch(/홍길동|성춘향|이몽룡/);
});

test('overlaps pair a copy with its source, pass over the passages, and change no result', async () => {
  const sampleAnswer =
    '소극적 자유론은 권력이 물러선 자리에서 개인이 비로소 숨을 쉰다고 믿는다. 적극적 자유론은 배움과 생계가 받쳐 주지 않는 선택을 허울이라고 반박한다.';
  const quoted =
    '자유란 누구의 간섭도 받지 않는 것이다. 국가는 개인의 선택에서 물러나야 한다. 여건이 없는 사람에게 선택은 빈말이다. 국가는 자유의 여건을 마련해야 한다.';
  const own = `${ESSAY} 그러므로 나는 최소한의 복지가 자유의 전제라고 생각한다.`;
  const { id, reviews } = await classWriting(
    { 원본: own, 베낌: `우선 ${own.replaceAll(' ', '  ')}`, 예시: sampleAnswer, 인용일: quoted, 인용이: quoted },
    { rubric: { sampleAnswer } },
  );
  const { items, answer_count } = await must(app.teacher.get(`/assessments/${id}/overlaps`));
  expect(answer_count).toBe(5);
  expect(items.map(({ answer, other }) => [answer.student_name, other.student_name])).toEqual([
    ['베낌', '원본'],
    ['예시', undefined],
  ]);
  expect(items[0].answer.spans[0].start).toBe('우선 ('.length);
  for (const review of reviews) expect(await must(app.teacher.get(`/reviews/${review.id}`))).toEqual(review);
});
