import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { appForThisFile } from '../support/app.ts';
import type { Client } from '../support/client.ts';

const app = appForThisFile();

const rubric = {
  intention: '비밀표지 의도',
  explanation: '비밀표지 해설',
  criteria: [{ title: '비밀표지 기준', description: '비밀표지 설명', points: 10 }],
  sampleAnswer: '비밀표지 예시',
};
const passages = [{ key: '가', content: '<가>의 첫 줄\n* 둘째 줄' }];
const instruction = '(가)를 요약하시오. (801~900자, 40점)';

let teacher: Client;
let paperId: number;
const addPaper = async () =>
  (await teacher.post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 })).body.id;
beforeAll(async () => {
  teacher = await app.logIn();
});
beforeEach(async () => {
  paperId = await addPaper();
});

const create = (fields = {}) =>
  teacher.post('/questions/', { examPaperId: paperId, title: '요약', instruction, passages, rubric, ...fields });
const add = async (fields = {}) => (await create(fields)).body;
const change = async ({ id }, body) => (await teacher.put(`/questions/${id}`, body)).body;
const nextNumber = async () => (await teacher.get(`/questions/exam-papers/${paperId}/next-number`)).body.next_number;
const order = async () => (await teacher.get(`/exam-papers/${paperId}/questions`)).body.items.map(({ id }) => id);

describe('creating', () => {
  test('keeps text as typed and reads length and points from the 논제', async () => {
    expect(await add()).toMatchObject({
      exam_paper_id: paperId,
      question_number: 1,
      content: { instruction, passages, rubric },
      length: { min: 801, max: 900, count_spaces: true },
      points: 40,
      base_score: 60,
    });
  });

  test('takes null for no passages or criteria, and mends NUL and lone surrogates', async () => {
    const { content } = await add({ passages: null, rubric: { criteria: null, sampleAnswer: '가\0\r\n\ud800' } });
    expect(content).toMatchObject({ passages: [], rubric: { criteria: [], sampleAnswer: '가\n\ufffd' } });
  });

  test.each([
    [{ title: '' }, ['title'], '제목과 논제는 필수 입력 항목입니다.'],
    [{ instruction: ' \n' }, ['instruction'], '제목과 논제는 필수 입력 항목입니다.'],
    [{ questionNumber: 0 }, ['questionNumber'], '문제 번호는 1 이상이어야 합니다.'],
    [{ questionNumber: 1.5 }, ['questionNumber'], '문제 번호는 정수 형식이어야 합니다.'],
    [{ length: { min: 900, max: 800 } }, ['length'], '최소 분량이 최대 분량보다 클 수 없습니다.'],
    [
      { passages: [{ key: '가', content: '글'.repeat(30_001) }] },
      ['passages', 0, 'content'],
      '내용은 30,000자 이하여야 합니다.',
    ],
  ])('refusal %# names its field', async (fields, loc, msg) => {
    expect(await create(fields)).toMatchObject({ status: 422, body: { detail: [{ loc: ['body', ...loc], msg }] } });
  });

  test('needs a paper that exists', async () => {
    await teacher.delete(`/exam-papers/${paperId}`);
    expect(await create()).toMatchObject({ status: 404, body: { detail: '시험지를 찾을 수 없습니다.' } });
  });

  test('numbers simultaneous questions apart and stops at the limit', async () => {
    const replies = await Promise.all(Array.from({ length: LIMITS.questionsPerPaper + 2 }, () => create()));
    const numbers = replies.filter(({ status }) => status === 200).map(({ body }) => body.question_number);
    expect(numbers.sort((a, b) => a - b)).toEqual(
      Array.from({ length: LIMITS.questionsPerPaper }, (_, index) => index + 1),
    );
    expect(replies.find(({ status }) => status === 422).body.detail[0].msg).toContain('50개까지');
  });
});

describe('numbers', () => {
  test('the next is the highest plus one, among questions not deleted', async () => {
    expect(await nextNumber()).toBe(1);
    const first = await add();
    const seventh = await add({ questionNumber: 7 });
    expect(await nextNumber()).toBe(8);
    expect((await teacher.delete(`/questions/${seventh.id}`)).status).toBe(204);
    expect(await nextNumber()).toBe(2);
    expect(await order()).toEqual([first.id]);
    expect(await change(seventh, { title: '부활' })).toEqual({ detail: '문제를 찾을 수 없습니다.' });
  });

  test('two questions can swap theirs', async () => {
    const [first, second] = [await add(), await add()];
    await change(first, { questionNumber: 2 });
    await change(second, { questionNumber: 1 });
    expect(await order()).toEqual([second.id, first.id]);
  });
});

describe('changing', () => {
  test('keeps what is left out, inside the rubric too', async () => {
    const question = await add({ baseScore: 40, lengthBands: [{ side: 'short', over_percent: 5, penalty: 3 }] });
    expect(await change(question, { title: '새 제목' })).toEqual({
      ...question,
      title: '새 제목',
      version: 1,
      updated_at: expect.any(String),
    });
    const { content } = await change(question, { rubric: { intention: '새 의도', explanation: null } });
    expect(content.rubric).toEqual({ ...question.content.rubric, intention: '새 의도', explanation: '' });
  });

  test('null clears, and what was cleared stays so', async () => {
    const question = await add();
    await change(question, { passages: null, rubric: null, length: null, points: null });
    expect(await change(question, { instruction: `${instruction} 덧말` })).toMatchObject({
      content: { passages: [], rubric: { criteria: [], sampleAnswer: '' } },
      length: null,
      points: null,
    });
  });

  test("a new 논제 replaces what was read from the old one, but not the teacher's own values", async () => {
    const rewritten = { instruction: '(가)를 비판하시오. (501~600자, 30점)' };
    expect(await change(await add(), rewritten)).toMatchObject({ length: { min: 501, max: 600 }, points: 30 });
    expect(await change(await add({ points: 55 }), rewritten)).toMatchObject({ length: { max: 600 }, points: 55 });
    expect(await change(await add({ length: { max: 1000 } }), rewritten)).toMatchObject({
      length: { max: 1000 },
      points: 30,
    });
    expect(await change(await add(), { ...rewritten, points: 40 })).toMatchObject({ points: 40 });
  });

  test('simultaneous changes to different fields both land', async () => {
    const question = await add();
    await Promise.all([change(question, { title: '가' }), change(question, { baseScore: 10 })]);
    expect((await teacher.get(`/questions/${question.id}`)).body).toMatchObject({ title: '가', base_score: 10 });
  });
});

describe('key points and kinds', () => {
  const CRITERIA = [
    { id: 'view', kind: 'content', title: '관점', description: '두 관점을 밝힌다.', points: 30 },
    { id: 'name', kind: 'deduction', title: '신원', description: '이름을 쓴다.', check: 'identity', zeroes: true },
  ];
  const POINT = { id: 'k', text: '자유는 간섭이 없는 것이다.', weight: 2, criterion: 'view', hint: '(가)를 보세요.' };
  const explicit = { criteria: CRITERIA, keyPoints: [POINT], gradeBands: [{ label: '상', description: '다 썼다.' }] };
  const asSpecified = ({ title, description }) => ({ title, description });
  const textsOf = (question) => question.content.rubric.keyPoints.map(({ text }) => text);

  test("a caller that knows only the specification's fields loses none of the others", async () => {
    const question = await add({ rubric: explicit, kind: 'worked', teacherOnly: true });
    const [view, name] = CRITERIA.map(asSpecified);
    const criteria = [name, { ...view, title: '관점 비교' }, { title: '새 기준', description: '근거를 든다.' }];
    expect(await change(question, { title: '요약', rubric: { criteria, sampleAnswer: '새 예시' } })).toMatchObject({
      kind: 'worked',
      teacher_only: true,
      content: {
        rubric: { ...explicit, criteria: [CRITERIA[1], { ...CRITERIA[0], title: '관점 비교' }, { kind: 'content' }] },
      },
    });
  });

  test('a criterion rewritten in place keeps its key points, and a removed one hands them to no other', async () => {
    const other = { title: '다른 기준', description: '전혀 다르다.' };
    const rewritten = await change(await add({ rubric: explicit }), { rubric: { criteria: [other] } });
    expect(rewritten.content.rubric).toMatchObject({ criteria: [{ id: 'view' }], keyPoints: [POINT] });

    const question = await add({
      rubric: { criteria: [rubric.criteria[0], other], keyPoints: [{ text: '글', criterion: 'c1' }] },
    });
    const replaced = await change(question, {
      rubric: { criteria: [other, { title: '셋째', description: '새롭다.' }] },
    });
    expect(replaced.content.rubric.keyPoints).toMatchObject([{ criterion: null }]);
  });

  test('proposed points follow the sample answer until one is edited', async () => {
    const [first, second] = ['자유는 남의 간섭이 없는 상태이다.', '자유는 여건이 갖추어져야 가능하다.'];
    const question = await add({ rubric: { sampleAnswer: first } });
    const followed = await change(question, { rubric: { ...question.content.rubric, sampleAnswer: second } });
    expect(textsOf(followed)).toEqual([second]);
    await change(question, { rubric: { keyPoints: [{ id: 'p1', text: '고친 포인트' }] } });
    expect(textsOf(await change(question, { rubric: { sampleAnswer: first } }))).toEqual(['고친 포인트']);
  });

  test('a short question turned into an essay leaves its blanks behind', async () => {
    const question = await add({ kind: 'short', answerKey: ['역설'] });
    expect(textsOf(await change(question, { kind: 'essay' }))).toEqual([rubric.sampleAnswer]);
  });

  test("a new essay takes the academy's default base score, even 0", async () => {
    const earlier = await add();
    expect((await teacher.put('/settings', { default_base_score: 0 })).status).toBe(200);
    expect([(await add()).base_score, (await add({ baseScore: 30 })).base_score]).toEqual([0, 30]);
    expect((await change(earlier, { title: '그대로' })).base_score).toBe(60);
    await teacher.put('/settings', { default_base_score: 60 });
    expect((await change(earlier, { kind: 'short', answerKey: ['역설'] })).base_score).toBe(0);
  });
});

test('no reply or search gives a student the rubric, a key point or the answer key', async () => {
  const student = await app.addStudent();
  const keyPoints = [{ text: '비밀표지 포인트', alternatives: ['비밀표지'], hint: '비밀표지' }];
  const { id } = await add({ kind: 'short', answerKey: [['비밀표지'], ['둘']], rubric: { ...rubric, keyPoints } });
  expect((await student.get(`/questions/${id}`)).body).toMatchObject({ kind: 'short', blank_count: 2 });
  for (const path of [`/questions/${id}`, '/questions?search=요약', `/exam-papers/${paperId}/questions`]) {
    expect(JSON.stringify((await teacher.get(path)).body)).toContain('비밀표지');
    const seen = JSON.stringify((await student.get(path)).body);
    expect(seen).toContain('요약하시오');
    expect(seen).not.toMatch(/비밀표지|rubric|answer_key/);
  }
  for (const list of ['/questions', '/exam-papers']) {
    expect((await student.get(`${list}?search=비밀표지`)).body).toMatchObject({ items: [], total: 0 });
  }
});

test('search covers every question, however it is composed', async () => {
  await add({ title: '맨 처음', instruction: '정의론을 논하시오.' });
  for (let paper = 0; paper < 3; paper += 1) {
    const examPaperId = await addPaper();
    await Promise.all(Array.from({ length: 35 }, () => create({ examPaperId, title: '정의론'.normalize('NFD') })));
  }
  const { body } = await teacher.get(`/questions?skip=100&search=${'정의론'.normalize('NFD')}`);
  expect(body.total).toBe(106);
  expect(body.items.at(-1).title).toBe('맨 처음');
});
