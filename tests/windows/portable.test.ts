// The portable build under Wine, taken through an academy's first day in order. It is no proof for real Windows.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { koreanPdf } from '../install/korean-pdf.ts';
import { addUser, createClient, logIn, must, PASSWORD } from '../support/client.ts';
import { hangul, hwpx, PAPER_LINES } from '../support/documents.ts';
import { attachPhoto } from '../support/photos.ts';
import { createWindowsPc } from './wine.ts';

const [sample] = JSON.parse(readFileSync('assets/samples/papers/classify.json', 'utf8')).questions;

let pc: ReturnType<typeof createWindowsPc>;
let launcher;
let page: URL;
const url = () => page.origin;
let teacher;
let backup;

const until = (check) => vi.waitUntil(check, { timeout: 100_000, interval: 250 });
const students = async () => (await must(teacher.get('/users?role=student'))).items.map(({ name }) => name);

async function launch() {
  const before = pc.openedPages().length;
  const program = pc.doubleClick('논술 첨삭실.cmd');
  await until(() => pc.openedPages().length > before || program.hasEnded());
  // The browser may open a moment after the launcher has ended.
  await vi.waitUntil(() => pc.openedPages().length > before, 15_000).catch(() => {});
  expect(pc.openedPages(), program.output()).toHaveLength(before + 1);
  page = new URL(pc.openedPages().at(-1));
  return program;
}

beforeAll(() => {
  // A request that gets no reply is named, where it would otherwise only run the test out of time.
  const send = fetch;
  vi.stubGlobal('fetch', (address, options) =>
    send(address, { ...options, signal: AbortSignal.timeout(45_000) }).catch((cause) => {
      throw new Error(`No reply from ${address}`, { cause });
    }),
  );
  if (!process.env.NONSUL_TEST_ZIP) throw new Error('Set NONSUL_TEST_ZIP to what `npm run portable` made.');
  pc = createWindowsPc();
  pc.unpack(process.env.NONSUL_TEST_ZIP);
});
afterAll(() => pc?.remove());
beforeEach(({ onTestFailed }) => onTestFailed(() => console.error(pc.logs())));

test('its paths are short enough for Explorer to unpack', () => {
  expect(Math.max(...readdirSync(pc.folder, { recursive: true }).map((name) => name.length))).toBeLessThan(160);
});

test("without the Visual C++ runtime, the launcher leads to Microsoft's download", async () => {
  const runtime = join(pc.drive, 'windows', 'system32', 'vcruntime140_1.dll');
  renameSync(runtime, `${runtime}.away`);
  const program = await launch();
  await program.ended;
  renameSync(`${runtime}.away`, runtime);
  expect(page.pathname).toContain('vc_redist.x64.exe');
  expect(program.output()).toContain('Visual C++');
});

test("the reader's runtime loads a graph from the Korean folder, and runs it", async () => {
  const printed = await pc.runScript(`
    import ort from 'onnxruntime-node';
    const session = await ort.InferenceSession.create(import.meta.dirname + '/assets/reader/quantize.onnx');
    const { codes } = await session.run({ matrix: new ort.Tensor('float32', new Float32Array(4096).fill(1), [2, 2048]) });
    console.log(process.platform, codes.data.length);`);
  expect(printed).toContain('win32 4096');
});

test('the launcher opens the browser on the first-run page, and keeps its data outside its folder', async () => {
  launcher = await launch();
  expect(page.pathname).toMatch(/^\/setup\//);
  const html = await (await fetch(page)).text();
  expect((await fetch(new URL(html.match(/src="(\/assets[^"]+)"/)[1], page))).headers.get('content-type')).toContain(
    'javascript',
  );
  const answers = { academy_name: '한빛 논술', name: '김원장', password: PASSWORD, keep_samples: true };
  await must(createClient(url).post(page.pathname, answers));
  teacher = await logIn(url);
  expect(existsSync(join(pc.dataFolder, 'database', 'PG_VERSION'))).toBe(true);
});

test('a second double-click opens the running one', async () => {
  const running = url();
  const second = await launch();
  await second.ended;
  expect(page.href).toBe(`${running}/`);
});

test('an essay with a photo is marked, approved, and read by its student', async () => {
  const student = await addUser(url, teacher, { name: '김민지' });
  const paper = (await must(teacher.get('/exam-papers'))).items.find(({ title }) => title.includes('분류'));
  const assigned = { title: '첫 과제', exam_paper_id: paper.id, student_ids: [student.id] };
  const { id } = await must(teacher.post('/assessments', assigned));
  await must(student.post(`/assessments/${id}/start`));
  const [{ id: question_id }] = (await must(student.get(`/assessments/${id}/take`))).questions;
  await must(attachPhoto(student, { assessment_id: id, question_id }));
  const answers = [{ question_id, content: sample.rubric.sampleAnswer }];
  const submission = await must(student.post(`/assessments/${id}/submit`, { answers }));
  const path = `/reviews/${submission.answers[0].review_id}`;
  await until(async () => !['queued', 'running'].includes((await must(teacher.get(path))).marking.state));
  expect((await must(teacher.get(path))).marking).toMatchObject({ state: 'done', error: null });
  await must(teacher.put(path, { status: 'approved' }));
  expect((await must(student.get(path))).final_score).toBeGreaterThan(60);
});

test.each([
  ['기출.hwpx', () => hwpx(PAPER_LINES.map((line) => hangul.paragraph(line)))],
  ['기출.pdf', () => koreanPdf(PAPER_LINES)],
])('%s is imported', async (name, build) => {
  const draft = await must(teacher.upload(`/imports/paper?file_name=${name}`, await build()));
  expect(JSON.stringify(draft.questions[0].passages)).toContain('마을 도서관은');
});

test('the network switch moves the server without a restart', async () => {
  await must(teacher.put('/settings/network', { open: true }));
  expect((await fetch(`http://127.0.0.2:${page.port}/api/v1/health`)).status).toBe(200);
  expect((await must(teacher.put('/settings/network', { open: false }))).open).toBe(false);
});

test('a backup is made, and copied to a second folder', async () => {
  mkdirSync(join(pc.drive, '백업 사본'));
  await must(teacher.put('/settings/second-backup-folder', { folder: '"C:\\백업 사본"' }));
  const state = await until(async () => {
    const state = await must(teacher.get('/backups'));
    return state.progress === null && state;
  });
  expect(state).toMatchObject({ failure: null, second_folder_failure: null });
  [backup] = state.files;
  expect(readdirSync(join(pc.drive, '백업 사본'))).toEqual([backup.name]);
});

test('after a kill it starts again with its last write', async () => {
  await must(teacher.post('/users', { name: '이서연', identity_number: 'after-the-backup' }));
  await launcher.kill();
  await expect(fetch(page)).rejects.toThrow();
  launcher = await launch();
  expect(await students()).toContain('이서연');
});

test('the backup is restored', async () => {
  const { restore } = await must(teacher.post(`/backups/${backup.name}/restore`, { confirmation: '복원' }));
  const outcome = await until(async () => {
    const reply = await teacher.get(`/restores/${restore}`).catch(() => undefined);
    return reply?.status === 200 && reply.body.state !== 'running' && reply.body;
  });
  expect(outcome).toEqual({ state: 'done', failure: null });
  expect((await students()).sort()).toEqual(['김민지', '샘플 학생']);
  expect((await must(teacher.get('/reviews?status=approved'))).total).toBe(1);
});

test('a forgotten password is reset by a double-click', async () => {
  const tool = pc.doubleClick('도구\\비밀번호 재설정.cmd');
  await tool.ended;
  const [, password] = tool.output().match(/비밀번호: (\S+)/) ?? [];
  expect((await createClient(url).post('/auth/login', { username: 'admin', password })).status, tool.output()).toBe(
    200,
  );
});
