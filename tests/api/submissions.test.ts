import { describe, expect, test } from 'vitest';
import { MESSAGES } from '../../src/contract/messages.ts';
import { idsOf, problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();

describe('submitting', () => {
  test('two submits at once and a retry make one submission, with one run for each answer', async () => {
    const exam = await course.exam({ points: [50, 50] });
    const submit = () => exam.student.post(`${exam.path}/submit`, { answers: exam.answers() });
    const replies = [...(await Promise.all([submit(), submit()])), await submit()];
    const { id, answers } = replies[0].body;

    expect(replies).toMatchObject(Array(3).fill({ status: 200, body: { id } }));
    expect(idsOf(await exam.student.get('/submissions'))).toEqual([id]);
    expect(answers).toHaveLength(2);
    for (const answer of answers) expect((await course.marked(answer.review_id)).runs).toHaveLength(1);
    expect(await exam.submit('다른 답안')).toMatchObject({
      status: 409,
      body: { detail: MESSAGES.alreadySubmitted, submission_id: id },
    });
  });

  test.each(['student', 'teacher'])('nor does a %s who submits by paper make two', async (who) => {
    const [paper, student] = [await course.paper(), await course.student()];
    const client = who === 'student' ? student : course.teacher;
    const submit = (text) =>
      client.post('/submissions', { studentId: student.id, examPaperId: paper.id, answers: paper.answers(text) });
    const replies = [...(await Promise.all([submit('가'), submit('가')])), await submit('가')];

    expect(replies).toMatchObject(Array(3).fill({ status: 200, body: { id: replies[0].body.id } }));
    expect(replies[0].body.is_practice).toBe(who === 'student');
    expect((await submit('나')).body.id).toBeGreaterThan(replies[0].body.id);
  });

  test('answers are trimmed, composed and counted by the server, and blank ones dropped', async () => {
    const exam = await course.exam({ points: [50, 50] });
    const [first, second] = exam.questionIds;
    const { body } = await exam.student.post('/submissions/', {
      studentId: exam.student.id,
      examPaperId: exam.paper.id,
      assessmentId: exam.id,
      answers: [
        { questionId: first, content: ' 자유와\0 평등\r\n정의\ud800 '.normalize('NFD'), wordCount: 999 },
        { questionId: second, content: ' \n' },
      ],
    });
    expect(body.answers).toMatchObject([{ content: '자유와 평등\n정의\ufffd', wordCount: 8 }]);
  });

  test.each(['student_id', 'studentId'])('the older payload with %s reaches the open assignment', async (key) => {
    const exam = await course.exam();
    const { body } = await exam.student.post('/submissions', { [key]: exam.student.id, answers: exam.answers() });
    expect(body).toMatchObject({ assessment_id: exam.id, user_id: exam.student.id });
  });

  test('bad answers are refused, and the attempt stays open', async () => {
    const [exam, other] = [await course.exam(), await course.paper()];
    const submit = (answers) => exam.student.post(`${exam.path}/submit`, { answers });

    expect(problems(await submit([]))).toEqual([MESSAGES.answerRequired]);
    expect(problems(await exam.submit(' \n'))).toEqual([MESSAGES.answerRequired]);
    expect(problems(await exam.submit('가'.repeat(20_001)))).toEqual(['답안은 20,000자를 넘을 수 없습니다.']);
    expect(problems(await submit(other.answers()))).toEqual(['이 시험지에 없는 문제의 답안이 있습니다.']);
    expect((await submit([...exam.answers(), ...exam.answers()])).status).toBe(422);
    const wrongPaper = { assessmentId: exam.id, examPaperId: other.id, answers: exam.answers() };
    expect((await exam.student.post('/submissions', wrongPaper)).status).toBe(422);
    expect((await exam.submit('가나다라마바사아자.'.repeat(2000))).body.answers[0].wordCount).toBe(20_000);
  });

  test('a student cannot submit as another', async () => {
    const [exam, other] = [await course.exam(), await course.student()];
    const body = { student_id: other.id, studentId: exam.student.id, answers: exam.answers() };
    expect((await other.post(`${exam.path}/submit`, body)).status).toBe(403);
    expect((await other.post('/submissions', body)).status).toBe(403);
  });

  test("staff's entry is recorded, and is the open assignment's submission where there is one", async () => {
    const exam = await course.exam();
    const enter = (studentId, text) =>
      course.teacher.post('/submissions', { studentId, examPaperId: exam.paper.id, answers: exam.answers(text) });
    const { name } = (await course.teacher.get('/auth/me')).body;

    expect(problems(await enter(null, '가'))).toEqual([MESSAGES.studentRequired]);
    expect((await enter(999_999, '가')).status).toBe(404);
    expect((await enter(exam.student.id, '가')).body).toMatchObject({ assessment_id: exam.id, entered_by_name: name });
    const second = (await enter(exam.student.id, '나')).body;
    expect((await course.teacher.get(`/assessments/${second.assessment_id}`)).body).toMatchObject({
      kind: 'entered',
      settings: { result_release: 'after_approval' },
    });
  });
});

describe('records', () => {
  test('an answer keeps its question as it was', async () => {
    const exam = await course.exam();
    const { id, answers } = (await exam.submit()).body;
    const read = async () => [
      (await course.teacher.get(`/submissions/${id}`)).body.questions,
      (await course.teacher.get(`/submissions/${id}/answer/${answers[0].id}`)).body.question,
      (await exam.student.get(`${exam.path}/take`)).body.questions,
    ];
    const before = await read();
    expect(before).toMatchObject([[{ title: '문제 1' }], { title: '문제 1' }, [{ title: '문제 1' }]]);
    await course.teacher.put(`/questions/${exam.questionIds[0]}`, {
      title: '고친 문제',
      rubric: { intention: '딴것' },
    });
    expect(await read()).toEqual(before);

    const later = await course.student();
    expect((await later.post('/submissions', { answers: exam.answers() })).body.questions[0].title).toBe('고친 문제');
  });

  test('questions left blank count 0 in the total, by their points', async () => {
    const exam = await course.exam({ points: [50, 30, 20] });
    const { id, answers } = (await exam.submit()).body;
    await course.approve(answers[0].review_id, 90);
    expect((await exam.student.get(`/submissions/${id}`)).body).toMatchObject({
      total_score: 45,
      question_count: 3,
      questions: { length: 3 },
      answers: [{ final_score: 90 }],
    });
  });

  test("a student finds none of another's", async () => {
    const [exam, other] = [await course.exam(), await course.student()];
    const { id, answers } = (await exam.submit()).body;
    const lists = ['/submissions', `/submissions/exam-paper/${exam.paper.id}`];
    for (const path of [...lists, `/submissions/user/${exam.student.id}`]) {
      expect(idsOf(await exam.student.get(path))).toEqual([id]);
    }
    for (const path of lists) expect((await other.get(path)).body).toMatchObject({ total: 0, items: [] });
    expect((await other.get(`/submissions/user/${exam.student.id}`)).status).toBe(403);
    expect((await other.get(`/submissions/${id}`)).status).toBe(404);
    expect((await other.get(`/submissions/${id}/answer/${answers[0].id}`)).status).toBe(404);
  });

  test('deleting a student erases their work', async () => {
    const exam = await course.exam();
    await exam.student.put(`${exam.path}/drafts/${exam.questionIds[0]}`, { content: '초안', version: 0 });
    const { id, answers } = (await exam.submit()).body;
    await course.marked(answers[0].review_id);

    expect((await course.teacher.delete(`/users/${exam.student.id}`)).status).toBe(204);
    expect((await course.teacher.get(`/submissions/${id}`)).status).toBe(404);
    expect((await course.teacher.get(`/reviews/${answers[0].review_id}`)).status).toBe(404);
    expect((await course.teacher.get(exam.path)).body).toMatchObject({ participant_count: 0, submission_count: 0 });
  });

  test('search, filters and counts cover more than a hundred submissions and reviews', async () => {
    const paper = await course.paper();
    const [early, busy] = [await course.student('남궁첫째'), await course.student()];
    const first = (await early.post('/submissions', { answers: paper.answers() })).body;
    await course.approve(first.answers[0].review_id);
    for (let n = 0; n < 101; n += 1) await busy.post('/submissions', { answers: paper.answers(`${n}번째 답안`) });
    const { get } = course.teacher;
    const search = `search=${encodeURIComponent('궁첫'.normalize('NFD'))}`;

    expect(idsOf(await get(`/submissions?${search}`))).toEqual([first.id]);
    expect(idsOf(await get(`/reviews?${search}`))).toEqual([first.answers[0].review_id]);
    expect((await get(`/submissions/exam-paper/${paper.id}?skip=101`)).body).toMatchObject({
      total: 102,
      items: [{ id: first.id }],
    });
    expect((await get(`/reviews?exam_paper_id=${paper.id}&status=pending_review`)).body).toMatchObject({
      total: 101,
      items: { length: 100 },
      counts: { all: 102, pending_review: 101, approved: 1 },
    });
  });
});
