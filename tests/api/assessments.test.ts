import { describe, expect, test } from 'vitest';
import { MESSAGES } from '../../src/contract/messages.ts';
import { idsOf, problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();

describe('assigning', () => {
  test('needs a title, a paper and students', async () => {
    const [paper, student] = [await course.paper(), await course.student()];
    const valid = { title: ' 모의 논술 ', exam_paper_id: paper.id, student_ids: [student.id], settings: {} };
    const create = (change) => course.teacher.post('/assessments/', { ...valid, ...change });

    expect(problems(await create({ title: '  ' }))).toEqual([MESSAGES.assessmentTitleRequired]);
    expect(problems(await create({ title: undefined }))).toEqual([MESSAGES.assessmentTitleRequired]);
    expect(problems(await create({ exam_paper_id: null }))).toEqual([MESSAGES.paperRequired]);
    expect(problems(await create({ student_ids: [] }))).toEqual([MESSAGES.participantsRequired]);
    expect(problems(await create({ student_ids: undefined }))).toEqual([MESSAGES.participantsRequired]);
    expect((await create({ student_ids: [student.id, 999_999] })).status).toBe(422);
    expect((await create({ exam_paper_id: 999_999 })).status).toBe(404);
    expect((await course.teacher.get(`/assessments?exam_paper_id=${paper.id}`)).body.total).toBe(0);

    expect((await create({ student_ids: [student.id, student.id] })).body).toMatchObject({
      title: '모의 논술',
      kind: 'assigned',
      description: '',
      settings: { result_release: 'after_approval' },
      student_ids: [student.id],
      question_count: 1,
    });
  });

  test('a participant goes from not started to writing to submitted', async () => {
    const exam = await course.exam();
    const standing = async () => (await course.teacher.get(exam.path)).body;
    const listed = async (status) => idsOf(await exam.student.get(`/assessments?status=${status}`));
    expect((await standing()).participants).toMatchObject([{ started_at: null, has_submitted: false }]);

    const { started_at } = (await exam.student.post(`${exam.path}/start`)).body;
    expect((await exam.student.post(`${exam.path}/start`)).body.started_at).toBe(started_at);
    expect((await standing()).participants).toMatchObject([{ started_at: expect.any(String), has_submitted: false }]);
    expect([await listed('pending'), await listed('completed')]).toEqual([[exam.id], []]);

    const submission = (await exam.submit()).body;
    expect(await standing()).toMatchObject({
      participant_count: 1,
      submission_count: 1,
      participants: [{ started_at, has_submitted: true, submission_id: submission.id }],
    });
    expect([await listed('pending'), await listed('completed')]).toEqual([[], [exam.id]]);
  });

  test('a change leaves out what it does not name', async () => {
    const exam = await course.exam();
    await course.teacher.patch(exam.path, { description: '설명', settings: { result_release: 'immediate' } });
    expect((await course.teacher.patch(exam.path, { title: '새 이름', settings: {} })).body).toMatchObject({
      title: '새 이름',
      description: '설명',
      settings: { result_release: 'immediate' },
    });
  });

  test('students can be added, and taken out until they start', async () => {
    const [exam, late] = [await course.exam(), await course.student()];
    await exam.student.post(`${exam.path}/start`);
    const added = await course.teacher.post(`${exam.path}/participants`, { student_ids: [exam.student.id, late.id] });
    expect(added.body).toMatchObject({ participant_count: 2, submission_count: 0 });

    const remove = async ({ id }) => (await course.teacher.delete(`${exam.path}/participants/${id}`)).status;
    expect([await remove(exam.student), await remove(late), await remove(late)]).toEqual([409, 204, 404]);
  });

  test('a student who takes no part can do nothing with it', async () => {
    const [exam, outsider] = [await course.exam(), await course.student()];
    for (const reply of [
      await outsider.get(exam.path),
      await outsider.get(`${exam.path}/take`),
      await outsider.post(`${exam.path}/start`),
      await outsider.put(`${exam.path}/drafts/${exam.questionIds[0]}`, { content: '가', version: 0 }),
      await outsider.post(`${exam.path}/submit`, { answers: exam.answers() }),
    ]) {
      expect(reply).toMatchObject({ status: 403, body: { detail: MESSAGES.notParticipant } });
    }
    expect((await outsider.get(`/assessments?student_id=${exam.student.id}`)).status).toBe(403);
    expect((await outsider.get(`${exam.path}/take?student_id=${exam.student.id}`)).status).toBe(403);
    expect((await outsider.get('/assessments')).body.total).toBe(0);
    expect((await exam.student.delete(exam.path)).status).toBe(403);
    expect((await exam.student.get(exam.path)).body).not.toHaveProperty('participants');
  });

  test('deleting it closes it, but its results stay', async () => {
    const [exam, late] = [await course.exam(), await course.student()];
    await course.teacher.post(`${exam.path}/participants`, { student_ids: [late.id] });
    const submission = (await exam.submit()).body;
    await course.teacher.delete(exam.path);

    expect(idsOf(await course.teacher.get('/assessments'))).not.toContain(exam.id);
    expect((await late.get('/assessments')).body.total).toBe(0);
    for (const reply of [
      await late.get(`${exam.path}/take`),
      await late.post(`${exam.path}/start`),
      await late.put(`${exam.path}/drafts/${exam.questionIds[0]}`, { content: '가', version: 0 }),
      await late.post(`${exam.path}/submit`, { answers: exam.answers() }),
    ]) {
      expect(reply.status).toBe(404);
    }
    await course.approve(submission.answers[0].review_id, 77);
    expect((await exam.student.get('/submissions')).body.items).toMatchObject([{ id: submission.id, total_score: 77 }]);
  });

  test('outlives its paper: its page, report and workbook stay, and those who are writing can finish', async () => {
    const [exam, writer] = [await course.exam(), await course.student()];
    await course.teacher.post(`${exam.path}/participants`, { student_ids: [writer.id] });
    await course.approve((await exam.marked()).id, 77);
    await writer.post(`${exam.path}/start`);
    await writer.put(`${exam.path}/drafts/${exam.questionIds[0]}`, { content: '쓰던 글', version: 0 });
    await course.teacher.delete(`/exam-papers/${exam.paper.id}`);

    expect(idsOf(await course.teacher.get('/assessments'))).toContain(exam.id);
    expect((await course.teacher.get(exam.path)).body).toMatchObject({
      exam_paper_deleted: true,
      questions: [{ id: exam.questionIds[0] }],
    });
    for (const page of ['report', 'scores.xlsx', 'progress']) {
      expect((await course.teacher.get(`${exam.path}/${page}`)).status, page).toBe(200);
    }
    expect((await exam.student.get('/submissions')).body.items).toMatchObject([{ total_score: 77 }]);
    const { drafts } = (await writer.get(`${exam.path}/take`)).body;
    expect(drafts).toMatchObject([{ content: '쓰던 글' }]);
    expect((await writer.post(`${exam.path}/submit`, { answers: drafts })).status).toBe(200);
  });

  test('search and counts reach past the first hundred, in either Unicode form', async () => {
    const [paper, student] = [await course.paper({ title: '겨울 Special' }), await course.student()];
    const oldest = await course.assign(paper, student, { title: '맨처음', description: '100% 실전' });
    for (let n = 0; n < 101; n += 1) await course.assign(paper, student);
    const search = (text) => course.teacher.get(`/assessments?search=${encodeURIComponent(text)}`);

    expect(idsOf(await search('맨처음'.normalize('NFD')))).toEqual([oldest.id]);
    expect(idsOf(await search('%'))).toEqual([oldest.id]);
    expect((await search('sPECIAL')).body).toMatchObject({ total: 102, items: { length: 100 } });
    expect(idsOf(await student.get('/assessments?skip=101'))).toEqual([oldest.id]);
  });
});

describe('practice', () => {
  const practise = (student, paper, more = {}) => student.post('/assessments', { exam_paper_id: paper.id, ...more });

  test('is named by the server, shows its result at once, and resumes until submitted', async () => {
    const [paper, student] = [await course.paper({ title: '인문 논술' }), await course.student()];
    const asked = { title: '내 마음대로', student_ids: [student.id], settings: { result_release: 'after_approval' } };
    const [first, second] = await Promise.all([practise(student, paper, asked), practise(student, paper)]);
    const seoul = new Date(Date.parse(first.body.created_at) + 9 * 3600_000);
    expect(first.body).toMatchObject({
      id: second.body.id,
      kind: 'practice',
      title: `${first.body.university_name} 인문 논술`,
      description: `${seoul.getUTCFullYear()}. ${seoul.getUTCMonth() + 1}. ${seoul.getUTCDate()}. 개인 연습`,
      settings: { result_release: 'immediate' },
    });
    const path = `/assessments/${first.body.id}`;
    expect(idsOf(await course.teacher.get('/assessments'))).not.toContain(first.body.id);
    expect((await course.teacher.patch(path, { settings: asked.settings })).status).toBe(422);

    await student.post(`${path}/submit`, { answers: paper.answers() });
    expect((await practise(student, paper)).body.id).toBeGreaterThan(first.body.id);
  });

  test("is the student's own", async () => {
    const [paper, student, other] = [await course.paper(), await course.student(), await course.student()];
    expect((await practise(student, paper, { student_ids: [other.id] })).status).toBe(403);
    const path = `/assessments/${(await practise(student, paper)).body.id}`;
    expect((await course.teacher.post(`${path}/participants`, { student_ids: [other.id] })).status).toBe(409);
    expect([(await other.delete(path)).status, (await student.delete(path)).status]).toEqual([403, 204]);
  });

  test('is refused on a paper for assignments only, or with no questions', async () => {
    const student = await course.student();
    const closed = await course.paper({ practice_open: false });
    expect((await practise(student, closed)).status).toBe(403);
    expect((await student.post('/submissions', { examPaperId: closed.id, answers: closed.answers() })).status).toBe(
      403,
    );
    expect((await practise(student, await course.paper({ points: [] }))).status).toBe(409);
  });

  test('waits for every result of an assignment on the paper, even if it began earlier', async () => {
    const [paper, student] = [await course.paper({ points: [50, 50] }), await course.student()];
    const early = (await practise(student, paper)).body;
    const assignment = await course.assign(paper, student);
    const statuses = async () => [
      (await practise(student, paper)).status,
      (await student.post(`/assessments/${early.id}/submit`, { answers: paper.answers() })).status,
    ];
    expect(await statuses()).toEqual([403, 403]);

    const { answers } = (await student.post(`/assessments/${assignment.id}/submit`, { answers: paper.answers() })).body;
    await course.approve(answers[0].review_id);
    expect(await statuses()).toEqual([403, 403]);
    await course.approve(answers[1].review_id);
    expect(await statuses()).toEqual([200, 200]);
  });

  test('opens again when the assignment is withdrawn', async () => {
    const exam = await course.exam();
    await course.teacher.delete(exam.path);
    expect((await practise(exam.student, exam.paper)).status).toBe(200);
  });
});
