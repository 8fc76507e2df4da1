// The language model, set up through the settings calls. The model is scripted: this proves the plumbing alone.
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { must } from '../support/client.ts';
import { ESSAY, problems, setUpCoursework } from '../support/coursework.ts';
import { MODEL_KEY, MODEL_NAME, MODEL_NAMES, startModelServer } from '../support/model-server.ts';
import { sheetPhoto } from '../support/photos.ts';
import { ESSAY_QUESTION, handIn, SHORT_QUESTION, SOLUTION, WORKED_QUESTION } from '../support/question-kinds.ts';

const model = await startModelServer();
afterAll(() => model.close());

const course = setUpCoursework({ NONSUL_JUDGE: 'llm' });
const { app } = course;

const save = (changes = {}) => app.teacher.put('/settings/model', { ...model.settings(), ...changes });
const shown = () => must(app.teacher.get('/settings/model'));
const marked = async (question = ESSAY_QUESTION, text = ESSAY) => (await handIn(course, question, text)).settled();
const tried = (question, answer, judge?) => must(app.teacher.post('/marking/try', { question, answer, judge }));
const failures = async () => (await must(app.teacher.get('/dashboard'))).failed.total;

describe('with no model', () => {
  test('a short answer is marked blank by blank', async () => {
    expect((await marked(SHORT_QUESTION, '역설법이다\n0.75')).ai_evaluation.total_score).toBe(100);
    const { evaluation } = await tried(SHORT_QUESTION, '역설법이 아니다\n6/8');
    expect(evaluation.key_points.map(({ verdict }) => verdict)).toEqual(['wrong', 'met']);
  });

  test.each([
    ['a worked question', WORKED_QUESTION, '수리논술'],
    ['a teacher-only question', { ...ESSAY_QUESTION, teacherOnly: true }, '강사가 직접'],
    ['a short question with no key', { ...SHORT_QUESTION, answerKey: [] }, '정답이 등록되지'],
  ])('%s waits for the teacher, with no score and no failure', async (_, question, cause) => {
    const { student, path, settled, answer_id } = await handIn(course, question, SOLUTION);
    await settled();
    await must(app.teacher.post('/reviews/evaluate-answer', { answer_id }));
    const review = await settled();
    expect(review).toMatchObject({ ai_evaluation: null, final_score: null, status: 'pending_review' });
    expect((await must(student.get(path))).marking?.state ?? 'skipped').toBe('skipped');
    expect(await failures()).toBe(0);
    expect(await tried(question, SOLUTION)).toEqual({ evaluation: null, reason: expect.stringContaining(cause) });

    await course.approve(review.id, 70);
    expect((await must(student.get(path))).final_score).toBe(70);
  });

  test('an unsaved setting can list its models and mark the sample', async () => {
    const { models } = await must(app.teacher.post('/settings/model/list', model.settings()));
    expect(models).toEqual(MODEL_NAMES);
    model.script({ usage: { input: 2500, output: 300 } });
    const trial = await must(app.teacher.post('/settings/model/test', { settings: model.settings() }));
    expect(trial).toMatchObject({
      input_tokens: 2500,
      output_tokens: 300,
      evaluation: { judge: { model: MODEL_NAME } },
    });
    expect((await shown()).provider).toBeNull();
  });
});

describe('with a saved model', () => {
  beforeEach(async () => {
    model.reset();
    await must(save({ vision: false }));
    model.reset();
  });

  test('it marks at once, and its key is in no reply and not in the database', async () => {
    expect((await marked()).ai_evaluation.judge).toMatchObject({ kind: 'llm', model: MODEL_NAME });
    const replies = [await shown(), await save({ daily_limit: 400 }), await app.teacher.get('/marking/status')];
    expect(replies[0]).toMatchObject({ provider: 'compatible', has_key: true, set_by_variables: [] });
    const { rows } = await app.ctx.db.execute(sql`select value from settings`);
    expect(JSON.stringify([replies, rows])).not.toContain(MODEL_KEY);
    expect(JSON.stringify(rows)).not.toContain(readFileSync(join(app.ctx.config.dataDir, 'secret.key'), 'utf8').trim());
  });

  test.each([
    ['key', { api_key: 'sk-wrong' }, 'API 키'],
    ['key with a space', { api_key: 'Bearer sk' }, '공백'],
    ['model', { model: 'no-such-model' }, '모델 이름'],
    ['path', { base_url: `${model.baseUrl}/wrong` }, '서버 주소'],
    ['address', { base_url: 'localhost:8080' }, 'http://'],
  ])('a wrong %s is told, and the earlier setting stands', async (_, changes, cause) => {
    const before = await shown();
    expect(problems(await save(changes)).join()).toContain(cause);
    expect(await shown()).toEqual(before);
  });

  test('the saved key is kept for its own address, and sent to no other', async () => {
    expect(await must(save({ api_key: '', model: 'other-model' }))).toMatchObject({
      model: 'other-model',
      has_key: true,
    });
    const elsewhere = await startModelServer();
    const refused = await save({ api_key: '', base_url: elsewhere.baseUrl }).finally(elsewhere.close);
    expect(problems(refused).join()).toContain('API 키');
  });

  test('a save from a stale page is refused, and a repeated one is harmless', async () => {
    const { version } = await shown();
    const first = await must(save({ version, student_daily_limit: 7 }));
    expect(await must(save({ version, student_daily_limit: 7 }))).toEqual(first);
    expect((await save({ version, student_daily_limit: 9 })).status).toBe(409);
  });

  test('a worked answer goes straight to the model, and a short one never does', async () => {
    model.script({ edit: ({ points }) => Object.assign(points[1], { verdict: 'wrong' }) });
    const worked = await marked(WORKED_QUESTION, SOLUTION);
    expect(worked).toMatchObject({ final_score: 75, runs: [{ judge: 'llm', state: 'done', attempts: 1 }] });
    expect((await marked(SHORT_QUESTION, '역설법\n3/4')).runs).toMatchObject([{ judge: 'rules', state: 'done' }]);
    expect(model.requests).toHaveLength(1);
  });

  test('an answer that the model cannot read gets no score, and is no failure', async () => {
    model.script({ edit: (reply) => Object.assign(reply, { reading: 'unreadable' }) });
    const marking = { state: 'skipped', error: expect.stringContaining('읽을 수 없') };
    expect(await marked(WORKED_QUESTION, SOLUTION)).toMatchObject({ ai_evaluation: null, marking });
    expect(await failures()).toBe(0);
  });

  test("a passage's image is sent only to a model that reads images", async () => {
    const { id } = await must(app.teacher.upload('/paper-images', await sheetPhoto()));
    const question = { ...ESSAY_QUESTION, passages: [{ key: '가', content: `![그래프](image:${id})` }] };
    expect((await tried(question, ESSAY)).evaluation.judge.kind).toBe('rules');
    expect((await tried(question, ESSAY, 'standing')).evaluation.doubts.join()).toContain('그림은 보지 못하고');
    await must(save({ vision: true }));
    expect((await marked(question)).ai_evaluation.doubts).toEqual([]);
    expect(model.requests.map(({ raw }) => raw.includes('data:image/jpeg'))).toEqual([false, true]);
  });

  test("it proposes key points under the teacher's criteria, or a whole rubric", async () => {
    const point = {
      text: '자유는 간섭의 부재이다.',
      alternatives: [],
      weight: 2,
      skill: '독해',
      hint: '다시 읽어 보세요.',
    };
    const criteria = [{ kind: 'content', title: '비교', description: '차이를 밝힌다.', points: 100 }];
    const key_points = [{ ...point, passages: ['(가)', '하'], criterion: 1 }];
    model.fallback = { text: JSON.stringify({ intention: '비교를 본다.', criteria, key_points }) };
    const propose = (rubric) =>
      app.teacher.post('/marking/propose-rubric', {
        question: { ...ESSAY_QUESTION, passages: [{ key: '가', content: '자유론' }], rubric },
      });
    expect((await must(propose({}))).rubric).toMatchObject({
      intention: '비교를 본다.',
      criteria,
      keyPoints: [{ ...point, passages: ['가'], criterion: 'c1' }],
    });
    const own = { intention: '원래 의도', criteria: [{ id: 'mine', title: '이해', description: '관점을 이해한다.' }] };
    expect((await must(propose(own))).rubric).toMatchObject({ ...own, keyPoints: [{ criterion: 'mine' }] });
    model.script({ status: 401 });
    expect(await propose({})).toMatchObject({ status: 502, body: { detail: expect.stringContaining('API 키') } });
  });

  test("it splits a rubric file, and only the file's own words are kept", async () => {
    const intention = '자유에 관한 두 관점을 비교하는 능력을 본다.';
    const outline = {
      label: '1',
      intention,
      explanation: '',
      criteria: [],
      gradeBands: [],
      sampleAnswer: '지어낸 답안이다.',
    };
    model.script({ text: JSON.stringify({ questions: [outline] }) });
    const draft = await must(app.teacher.post('/marking/split-rubric', { text: intention, labels: ['1'] }));
    expect(draft.questions).toMatchObject([{ label: '1', rubric: { intention, sampleAnswer: '' } }]);
    expect(draft.warnings.map(({ message }) => message).join()).toContain('원문에 없어');
    expect(JSON.stringify(model.requests[0].schema)).not.toMatch(/\$ref|oneOf|minimum|maximum/);
  });

  test('use is shown by day, with its cost once prices are entered', async () => {
    app.clock.advance(48 * 3_600_000);
    model.script({ usage: { input: 500_000, output: 10_000 } });
    await marked();
    expect((await must(app.teacher.get('/settings/model/use'))).total.cost).toBeNull();
    const { days } = await must(app.teacher.put('/settings/model/prices', { input_price: 4000, output_price: 20_000 }));
    expect(days[0]).toMatchObject({ answers: 1, input_tokens: 500_000, output_tokens: 10_000, cost: 2200 });
    expect(days.length).toBeGreaterThan(1);
    const afterOne = await must(app.teacher.put('/settings/model/prices', { output_price: null }));
    expect(afterOne).toMatchObject({ input_price: 4000, output_price: null });
  });

  test('without its secret, as after a restore elsewhere, it says so until the key is entered again', async () => {
    const file = join(app.ctx.config.dataDir, 'secret.key');
    renameSync(file, `${file}.lost`);
    expect(await shown()).toMatchObject({
      model: MODEL_NAME,
      has_key: false,
      problem: expect.stringContaining('다시 입력'),
    });
    expect(await marked()).toMatchObject({ marking: { state: 'failed' }, ai_evaluation: { judge: { kind: 'rules' } } });
    expect(model.requests).toEqual([]);
    expect((await must(save())).problem).toBeNull();
  });

  test('once it is removed, nothing more is sent', async () => {
    expect(await must(app.teacher.delete('/settings/model'))).toMatchObject({ provider: null, has_key: false });
    expect((await marked()).runs).toMatchObject([{ judge: 'rules' }]);
    expect(model.requests).toEqual([]);
  });

  test('variables win, and the reply says which', async () => {
    await app.restart({ ...model.env('openai'), NONSUL_LLM_MODEL: 'other-model', NONSUL_LLM_DAILY_LIMIT: '30' });
    expect(await shown()).toMatchObject({
      provider: 'openai',
      daily_limit: 30,
      set_by_variables: expect.arrayContaining(['provider', 'daily_limit']),
    });
    expect((await save()).status).toBe(409);
    expect((await marked()).ai_evaluation.judge.model).toBe('other-model');
  });
});
