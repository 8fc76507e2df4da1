// Makes a release's files in tests/fixtures/releases: a backup of an invented academy, what its users see, and the API's
// document and replies. Run `npx tsx scripts/make-release-fixture.ts` once for each release, after its last migration.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { backUp } from '../src/server/operations/backup/back-up.ts';
import { EXTENSION } from '../src/server/operations/backup/format.ts';
import { readConfig } from '../src/server/platform/config.ts';
import { modelUse } from '../src/server/platform/db/schema/submissions.ts';
import { packagePath, VERSION } from '../src/server/platform/package.ts';
import type { RunningServer } from '../src/server/start.ts';
import { startDemo } from '../src/server/start-demo.ts';
import { readBackup, whatUsersSee } from '../tests/support/backups.ts';
import { type Client, createClient, logIn, must, PASSWORD } from '../tests/support/client.ts';
import { attachPhoto, sheet } from '../tests/support/photos.ts';
import { recordRelease } from '../tests/support/record-release.ts';
import { scanOf } from '../tests/support/scans.ts';

/** Their rows last minutes at most. */
const MAY_BE_EMPTY = ['pending_logins', 'throttles', 'workers'];

async function addPaperWithImage(teacher: Client) {
  const image = await must(teacher.upload('/paper-images', await sheet(160, 120).png().toBuffer()));
  const paper = await must(teacher.post('/exam-papers', { university_id: 1, title: '자료 해석', year: 2026 }));
  const passages = [{ key: '가', content: `자유란 간섭이 없는 상태다.\n![표](image:${image.id})` }];
  const question = { examPaperId: paper.id, title: '요약', instruction: '(가)를 요약하시오.', passages };
  return { imageId: image.id, paperId: paper.id, questionId: (await must(teacher.post('/questions', question))).id };
}

async function handInOnPaper(teacher: Client, path: string) {
  const [{ sheets }] = (await must(teacher.post(`${path}/answer-sheets`))).items;
  await must(teacher.upload(`${path}/scans?file_name=답안지.jpg`, await scanOf({ token: sheets[0].token, cells: 30 })));
  const read = () => must(teacher.get(`${path}/scans`));
  while ((await read()).files.some(({ reading }) => reading)) await sleep(100);
  await must(teacher.post(`${path}/scan-batches`, { pages: (await read()).pages }));
}

/** What the demo lacks. Gives the places of what cannot be found from the list of reviews. */
async function addTheRest({ ctx }: RunningServer, teacher: Client, student: Client) {
  const { id: studentId } = await must(student.get('/auth/me'));
  const { imageId, paperId, questionId } = await addPaperWithImage(teacher);
  const assign = async (title: string) =>
    (await must(teacher.post('/assessments', { title, exam_paper_id: paperId, student_ids: [studentId] }))).id;

  const handwritten = await assign('손으로 쓴 답안');
  const place = { assessment_id: handwritten, student_id: studentId, question_id: questionId };
  await must(attachPhoto(student, place, await sheet(240, 320).jpeg().toBuffer()));
  await must(student.post(`/assessments/${handwritten}/submit`, { answers: [] }));

  // Refused, and kept as a late answer.
  await student.put(`/assessments/${handwritten}/drafts/${questionId}`, { content: '늦게 도착한 글', version: 0 });
  await handInOnPaper(teacher, `/assessments/${await assign('종이 시험')}`);

  const open = await assign('쓰는 중인 답안');
  await must(student.post(`/assessments/${open}/start`));
  await must(
    student.put(`/assessments/${open}/drafts/${questionId}`, { content: '자유는 "간섭"의\n부재다 😀', version: 0 }),
  );
  const highlights = [{ passage: '가', start: 0, end: 3, quote: '자유란' }];
  await must(
    student.put(`/assessments/${open}/notes/${questionId}`, { outline: '서론\n본론', highlights, version: 0 }),
  );

  const { items: reviews } = await must(teacher.get('/reviews?limit=1000'));
  const approved = reviews.find((review) => review.student_id === studentId && review.status === 'approved');
  const rewrite = await must(student.post(`/answers/${approved.answer_id}/rewrite`));
  // Starting over keeps the longer text as a version.
  await must(
    student.put(`/assessments/${rewrite.id}/drafts/${approved.question_id}`, { content: '처음부터', version: 1 }),
  );
  const waiting = reviews.find((review) => review.status === 'pending_review' && review.ai_evaluation);
  await must(
    teacher.put(`/reviews/${waiting.id}/draft`, { revised_score: 70, revised_feedback: '쓰는 중', revision: 0 }),
  );

  const newcomer = await must(teacher.post('/users', { name: '오새봄', identity_number: 'NEW-01' }));
  await must(teacher.post(`/users/${newcomer.id}/invite`));
  await must(teacher.post(`/users/${studentId}/parent-links`, { first_day: '2026-01-01', last_day: '2026-06-30' }));
  await ctx.db.insert(modelUse).values({ day: '2026-03-02', answers: 3, inputTokens: 9000, outputTokens: 2400 });
  return { imageId, openAssessmentId: open };
}

const folder = mkdtempSync(join(tmpdir(), 'nonsul-fixture-'));
const server = await startDemo(
  readConfig({ PORT: '0', NONSUL_ADMIN_PASSWORD: PASSWORD, NONSUL_JUDGE: 'rules' }),
  folder,
);
try {
  const logins = server.firstLogins.map(({ username, password }) => ({ username, password: password ?? PASSWORD }));
  const [teacher, student] = [await logIn(server.url), createClient(server.url)];
  await must(student.post('/auth/login', logins[1]));
  const places = await addTheRest(server, teacher, student);

  const releases = packagePath('tests', 'fixtures', 'releases');
  const file = join(releases, `${VERSION}${EXTENSION}`);
  mkdirSync(releases, { recursive: true });
  rmSync(file, { force: true });
  await backUp(server.ctx.config, file);
  const empty = Object.entries(readBackup(file).tables).filter(
    ([name, rows]) => rows.length === 0 && !MAY_BE_EMPTY.includes(name),
  );
  if (empty.length > 0) throw new Error(`Give these tables a row: ${empty.map(([name]) => name).join(', ')}.`);

  const seen = await whatUsersSee(server.url, logins, places);
  writeFileSync(join(releases, `${VERSION}.json`), `${JSON.stringify({ logins, places, seen }, null, 2)}\n`);
  await recordRelease(server.url, VERSION, new Date());
} finally {
  await server.close();
  rmSync(folder, { recursive: true });
}
