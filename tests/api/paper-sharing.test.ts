import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { imageIdsIn, imageMarker } from '../../src/korean/markup.ts';
import { appForThisFile } from '../support/app.ts';
import { must } from '../support/client.ts';
import { problems, setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework({ NONSUL_SAMPLES: 'true' });
const { app } = course;
const elsewhere = appForThisFile();

const FIRST = { key: '가', content: '자유는 책임을 낳는다.' };
const RESTARTED = { key: '가', content: '평등은 기회에서 시작한다.' };
const SECOND = { key: '나', content: '여건이 선택을 가른다.' };
const MENDED = { key: '가', content: '자유는 <u>책임</u>을 낳는다.' };

const asking = (...passages) => ({ title: '비교', instruction: '비교하시오.', passages });
const create = (questions, fields = {}) =>
  app.teacher.post('/exam-papers/whole', { university_id: 1, title: '모의 논술', year: 2026, questions, ...fields });
const sharedPaper = () =>
  must(create([asking(FIRST, SECOND), asking(FIRST), asking(RESTARTED)], { data: { passages: [FIRST] } }));
const questionsOf = async ({ id }, on = app) => (await must(on.teacher.get(`/exam-papers/${id}/questions`))).items;
const passagesOf = async (paper) => (await questionsOf(paper)).map(({ content }) => content.passages);
const change = (paper, from, to) => app.teacher.put(`/exam-papers/${paper.id}/passages`, { from, to });
const paperCount = async (on = app) => (await must(on.teacher.get('/exam-papers'))).total;
const picture = (background) => sharp({ create: { width: 40, height: 30, channels: 3, background } });
const upload = async (image) => (await must(app.teacher.upload('/paper-images', await image.toBuffer()))).id;

test('a whole paper is saved with its questions, or not at all', async () => {
  const before = await paperCount();
  expect((await create([asking(FIRST), { title: '논제 없음' }])).status).toBe(422);
  expect((await create([asking(FIRST)], { university_id: 99_999 })).status).toBe(422);
  expect(await paperCount()).toBe(before);
  const paper = await must(create([asking(FIRST), { title: '요약', instruction: '요약하시오. (40점)' }]));
  expect(await questionsOf(paper)).toMatchObject([{ question_number: 1 }, { question_number: 2, points: 40 }]);
});

describe('shared passages', () => {
  test('are listed once, and those that only share a key stay apart', async () => {
    const { passages } = await must(app.teacher.get(`/exam-papers/${(await sharedPaper()).id}/passages`));
    expect(passages).toMatchObject([
      { ...FIRST, questions: [{ question_number: 1 }, { question_number: 2 }] },
      { ...SECOND, questions: [{ question_number: 1 }] },
      { ...RESTARTED, questions: [{ question_number: 3 }] },
    ]);
  });

  test('change in every question, but not in a submitted answer or a copy of the paper', async () => {
    const paper = await sharedPaper();
    const student = await app.addStudent();
    const answers = (await questionsOf(paper)).map(({ id }) => ({ question_id: id, content: '자유는 소중하다.' }));
    const submission = await must(student.post('/submissions', { answers }));
    const copy = await must(app.teacher.post(`/exam-papers/${paper.id}/duplicate`));
    await must(change(paper, FIRST, MENDED));
    expect(await passagesOf(paper)).toEqual([[MENDED, SECOND], [MENDED], [RESTARTED]]);
    expect((await must(app.teacher.get(`/exam-papers/${paper.id}`))).data.passages).toEqual([MENDED]);
    expect(await passagesOf(copy)).toEqual([[FIRST, SECOND], [FIRST], [RESTARTED]]);
    const kept = JSON.stringify(await must(student.get(`/submissions/${submission.id}`)));
    expect(kept).toContain(FIRST.content);
    expect(kept).not.toContain(MENDED.content);
    expect((await change(paper, { key: '하', content: '없는 글' }, MENDED)).body.detail).toContain('그사이 바뀌었거나');
  });

  test("change with a question's save only when asked, and all or nothing", async () => {
    const paper = await sharedPaper();
    const [, second] = await questionsOf(paper);
    const save = (to) =>
      app.teacher.put(`/questions/${second.id}`, { passages: [to], passageChanges: [{ from: FIRST, to }] });
    expect((await save({ ...MENDED, key: '나' })).body.detail).toContain('문제 1에 같은 기호');
    expect(await passagesOf(paper)).toEqual([[FIRST, SECOND], [FIRST], [RESTARTED]]);
    await must(save(MENDED));
    expect(await passagesOf(paper)).toEqual([[MENDED, SECOND], [MENDED], [RESTARTED]]);
    await must(app.teacher.put(`/questions/${second.id}`, { passages: [FIRST] }));
    expect(await passagesOf(paper)).toEqual([[MENDED, SECOND], [FIRST], [RESTARTED]]);
  });

  test('of an exam not yet started reach no student, even through a copy', async () => {
    const [paper, student] = [await sharedPaper(), await app.addStudent()];
    await course.assign(paper, student, { settings: { duration_minutes: 60 } });
    const copy = await must(app.teacher.post(`/exam-papers/${paper.id}/duplicate`));
    expect(copy).toMatchObject({ title: '모의 논술 (사본)', practice_open: false, question_count: 3 });
    for (const { id } of [paper, copy]) {
      for (const part of ['', '/questions', '/passages', '/export']) {
        expect((await student.get(`/exam-papers/${id}${part}`)).bytes.toString()).not.toContain(FIRST.content);
      }
    }
  });
});

test('an image is stored once under a random id, and what is no image is refused', async () => {
  const id = await upload(picture('red').png());
  expect(id).toMatch(/^[\w-]{32}$/);
  expect(await upload(picture('red').png())).toBe(id);
  const served = await (await app.addStudent()).get(`/paper-images/${id}`);
  expect(served.headers.get('content-type')).toBe('image/png');
  expect(await sharp(served.bytes).metadata()).toMatchObject({ width: 40, height: 30 });
  expect((await app.teacher.get('/paper-images/1')).status).toBe(404);
  expect(problems(await app.teacher.upload('/paper-images', '<svg/>'))[0]).toContain('이미지가 아닙니다');
});

describe('a paper file', () => {
  const exported = async ({ id }) => (await app.teacher.get(`/exam-papers/${id}/export`)).bytes;
  const imported = (file) => elsewhere.teacher.upload('/exam-papers/import', file);

  /** All that the API says of a paper, less ids, times and the sample badge, with each image's bytes for its id. */
  async function contentsOf({ id }, on) {
    const local = /^(id|.+_id|universityId|.+_at|is_sample|submission_count|version)$/;
    const whole = [await must(on.teacher.get(`/exam-papers/${id}`)), await questionsOf({ id }, on)];
    let text = JSON.stringify(whole, (key, value) => (local.test(key) ? undefined : value));
    for (const image of imageIdsIn(text)) {
      const { status, bytes, headers } = await on.teacher.get(`/paper-images/${image}`);
      expect(status).toBe(200);
      text = text.replace(image, `${headers.get('content-type')} ${bytes.toString('base64')}`);
    }
    return JSON.parse(text);
  }

  async function fullPaper() {
    const images = [picture('blue').png(), picture('green').jpeg(), picture('gray').png()];
    const [graph, photo, unused] = (await Promise.all(images.map(upload))).map((id) => `![그래프](image:${id})`);
    const university = { name: crypto.randomUUID(), description: '인문 논술', type: '국립대학교' };
    const question = {
      title: '자료 해석',
      instruction: `${photo}를 $$x^2$$로 풀이하시오. (500자 내외, 30점)`,
      passages: [{ key: '자료 1', content: `| 해 | 값 |\n|-|-|\n| 1 | <u>2</u> |\n${graph}` }],
      rubric: {
        intention: '의도',
        explanation: '해설',
        criteria: [
          { id: 'read', title: '해석', description: '읽는다.', points: 7.5 },
          { kind: 'deduction', title: '신원', description: '이름을 쓴다.', check: 'identity', zeroes: true },
        ],
        keyPoints: [
          { text: '값이 2이다.', alternatives: ['둘'], weight: 2, criterion: 'read', skill: '논증', hint: '표' },
        ],
        gradeBands: [{ label: '상', description: '모두 읽었다.' }],
        sampleAnswer: '예시',
      },
      points: 45,
      length: { min: 100, max: 200, count_spaces: false },
      baseScore: 0,
      lengthBands: [{ side: 'long', over_percent: 5, penalty: 3 }],
    };
    const short = { ...asking(), kind: 'short', answerKey: [['역설', '역설법'], ['반어']], teacherOnly: true };
    const paper = await must(
      create([question, { ...asking(), instruction: question.instruction, points: null, length: null }, short], {
        university_id: (await must(app.teacher.post('/universities', university))).id,
        data: {
          type: '개별형',
          description: '설명',
          additional_info: '추가',
          passages: [{ key: '다', content: unused }],
        },
        duration_minutes: 75,
        practice_open: false,
      }),
    );
    await must(app.teacher.put(`/questions/${(await questionsOf(paper))[0].id}`, { questionNumber: 7 }));
    return paper;
  }

  test('carries every field and image to another installation, as it does the samples', async () => {
    const samples = (await must(app.teacher.get('/exam-papers'))).items.filter(({ is_sample }) => is_sample);
    expect(samples).not.toEqual([]);
    for (const paper of [await fullPaper(), ...samples]) {
      const arrived = await must(imported(await exported(paper)));
      expect(await contentsOf(arrived, elsewhere)).toEqual(await contentsOf(paper, app));
    }
  });

  test('of release 0.1.0 is imported, with criterion kinds and key points proposed', async () => {
    const rubric = { criteria: [{ title: '비교', description: '차이를 밝힌다.', points: null }], sampleAnswer: '' };
    const file = {
      format: 'nonsul-paper',
      version: 1,
      university: { name: '옛대학교', description: '', type: '사립대학교' },
      paper: { title: '옛 시험지', year: 2025, duration_minutes: null, practice_open: true },
      questions: [{ questionNumber: 2, ...asking(FIRST), rubric, points: null, length: null, baseScore: 50 }],
      images: [],
    };
    expect(await questionsOf(await must(imported(JSON.stringify(file))), elsewhere)).toMatchObject([
      {
        question_number: 2,
        kind: 'essay',
        base_score: 50,
        content: { rubric: { criteria: [{ kind: 'content' }], keyPoints: [{ text: '차이를 밝힌다.' }] } },
      },
    ]);
  });

  test('that is wrong, damaged or newer is refused with its cause, and nothing is saved', async () => {
    const bytes = await exported(await fullPaper());
    const file = JSON.parse(bytes.toString());
    const altered = (fields) => JSON.stringify({ ...file, ...fields });
    const before = await paperCount(elsewhere);
    for (const [sent, cause] of [
      ['', '빈 파일'],
      ['{"title":"시험지"}', '내보낸 시험지 파일(.json)이 아닙니다'],
      [await picture('red').png().toBuffer(), '내보낸 시험지 파일(.json)이 아닙니다'],
      [bytes.subarray(0, 300), '잘렸거나'],
      [altered({ version: 3, questions: null }), '더 새로운 버전'],
      [altered({ images: [{ ...file.images[0], base64: 'AAAA' }] }), '1번째 그림이 깨졌습니다'],
      [altered({ paper: { ...file.paper, year: 5 } }), '연도는'],
      [altered({ questions: Array(200_000).fill(0) }), '항목이 너무 많습니다'],
    ]) {
      expect(problems(await imported(sent))[0]).toContain(cause);
    }
    expect(await paperCount(elsewhere)).toBe(before);
  });
});

test('a large paper file is read apart from the server, with its images, and refused for too much text', async () => {
  const id = await upload(picture('teal').png());
  const paper = await must(create([asking({ key: '가', content: imageMarker(id, '그래프') })]));
  const file = (await app.teacher.get(`/exam-papers/${paper.id}/export`)).body;
  const send = () => elsewhere.teacher.upload('/exam-papers/import', JSON.stringify(file).padEnd(2 ** 21));
  const [[{ content }]] = (await questionsOf(await must(send()), elsewhere)).map(({ content }) => content.passages);
  const image = await elsewhere.teacher.get(`/paper-images/${imageIdsIn(content)[0]}`);
  expect(image.bytes.toString('base64')).toBe(file.images[0].base64);

  const passages = Array.from({ length: 30 }, (_, n) => ({ key: `${n}`, content: 'a'.repeat(30_000) }));
  file.questions = [1, 2, 3, 4, 5].map((questionNumber) => ({ ...asking(...passages), questionNumber }));
  expect(problems(await send())).toEqual([expect.stringContaining('4,000,000자')]);
});
