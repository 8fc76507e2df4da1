// The package as a user gets it. Between them these tests load every native, WASM and bundled part.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, test, vi } from 'vitest';
import { createClient, must } from '../support/client.ts';
import { docx, hangul, hwpx, PAPER_LINES, word } from '../support/documents.ts';
import { attachPhoto } from '../support/photos.ts';
import { createInstallation } from './installation.ts';
import { koreanPdf } from './korean-pdf.ts';

const [sample] = JSON.parse(readFileSync('assets/samples/papers/classify.json', 'utf8')).questions;

describe(`installed from ${inject('source')}`, () => {
  let installation: Awaited<ReturnType<typeof createInstallation>>;
  let warnings: string;
  let server;
  let teacher;
  let student;
  const installed = (...path: string[]) => join(installation.packageFolder(), ...path);

  async function logInAsPrinted(username: string) {
    const [, password] = server.output.stdout.match(new RegExp(`아이디: ${username}\\s+비밀번호: (\\S+)`));
    const client = createClient(server.url);
    await must(client.post('/auth/login', { username, password }));
    return client;
  }

  async function fetched(path: string, type: string) {
    const reply = await fetch(new URL(path, server.url));
    expect([reply.status, reply.headers.get('content-type')], path).toEqual([200, expect.stringContaining(type)]);
    return reply.text();
  }

  beforeAll(async () => {
    installation = await createInstallation();
    warnings = await installation.install(inject('source'));
    server = await installation.serve();
    [teacher, student] = [await logInAsPrinted('admin'), await logInAsPrinted('student')];
  });
  afterAll(() => installation?.remove());

  test('it holds the licences of what is bundled, and no sources, tests or source maps', () => {
    const notices = (bundle) => readFileSync(installed('dist', bundle, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    expect(notices('cli')).toMatch(/## pdfjs-dist .*\s[^#]*Apache License/);
    expect(notices('web')).toMatch(/## @fontsource-variable\/noto-sans-kr [^#]*SIL Open Font License/);
    const entries = readdirSync(installed()).filter((name) => name !== 'node_modules');
    expect(entries.sort()).toEqual(['README.md', 'assets', 'bin', 'dist', 'migrations', 'package.json']);
    expect(readdirSync(installed('dist'), { recursive: true }).filter((name) => name.endsWith('.map'))).toEqual([]);
  });

  // Some dependencies declare Node 22.12, which is why the README asks for it. On Node 20 they work, with a warning.
  test.runIf(Number.parseInt(process.versions.node, 10) >= 22)('npm warned of no engine', () => {
    expect(warnings).not.toContain('EBADENGINE');
  });

  test("the reader's runtime loads", () => {
    expect(createRequire(installed('package.json'))('onnxruntime-node').InferenceSession).toBeDefined();
  });

  test('the page comes with its script, style and font', async () => {
    const page = await fetched('/admin/login', 'text/html');
    await fetched(page.match(/<script[^>]* src="([^"]+)"/)[1], 'javascript');
    const style = await fetched(page.match(/<link rel="stylesheet"[^>]* href="([^"]+)"/)[1], 'text/css');
    await fetched(style.match(/url\(([^)]+\.woff2)\)/)[1], 'font/woff2');
  });

  test('an essay with a photo is marked, approved, and read by its student', async () => {
    const [{ id }] = (await must(student.get('/assessments'))).items;
    const [{ id: question_id }] = (await must(student.get(`/assessments/${id}/take`))).questions;
    const photo = await must(attachPhoto(student, { assessment_id: id, question_id }));
    expect((await student.get(`/photos/${photo.id}`)).headers.get('content-type')).toBe('image/jpeg');

    const answers = [{ question_id, content: sample.rubric.sampleAnswer }];
    const submission = await must(student.post(`/assessments/${id}/submit`, { answers }));
    const path = `/reviews/${submission.answers[0].review_id}`;
    const marked = await vi.waitUntil(
      async () => {
        const review = await must(teacher.get(path));
        return !['queued', 'running'].includes(review.marking.state) && review;
      },
      { timeout: 280_000, interval: 250 },
    );
    expect(marked).toMatchObject({
      marking: { state: 'done', error: null },
      ai_evaluation: { judge: { kind: 'rules' } },
    });
    expect(await must(student.get(path))).toMatchObject({ ai_evaluation: null, final_score: null });

    const teacher_review = { revised_score: 88, revised_feedback: '기준을 첫 문장에 밝혀 보세요.' };
    await must(teacher.put(path, { status: 'approved', teacher_review }));
    expect(await must(student.get(path))).toMatchObject({
      final_score: 88,
      teacher_review,
      ai_evaluation: { judge: { kind: 'rules' } },
    });
    expect((await teacher.get(`/assessments/${id}/scores.xlsx`)).bytes.toString('latin1', 0, 2)).toBe('PK');
  });

  test('a roster is read from a workbook', async () => {
    const preview = await must(
      teacher.upload('/rosters/preview', readFileSync('tests/fixtures/rosters/number-format.xlsx')),
    );
    expect(preview.entries[0]).toMatchObject({ name: '김똠', identity_number: '00123' });
  });

  test.each([
    ['기출.pdf', () => koreanPdf(PAPER_LINES)],
    ['기출.hwpx', () => hwpx(PAPER_LINES.map((line) => hangul.paragraph(line)))],
    ['기출.docx', () => docx(PAPER_LINES.map((line) => word.paragraph(line)))],
  ])('read-paper reads %s', async (name, build) => {
    writeFileSync(join(installation.folder, name), await build());
    const [question] = JSON.parse(await installation.nonsul('read-paper', name)).questions;
    expect(question.passages[0]).toEqual({ key: '가', content: expect.stringContaining('마을 도서관은') });
  });
});
