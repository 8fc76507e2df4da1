// Times the reading of a copier's PDF, and watches whether memory grows with its pages. For Linux:
//   npx tsx bench/scans.ts
// Starts its own server on loopback, on the embedded database. Every page is a different sheet at 200 dots to the inch.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { logIn, must, PASSWORD } from '../tests/support/client.ts';
import { addPaper, addQuestion, addStudent } from '../tests/support/management.ts';
import { serveNonsul } from '../tests/support/process.ts';
import { pdfOfScans, pictureOf, sheetSvg, spoil } from '../tests/support/scans.ts';
import { report } from './report.ts';
import { withStorage } from './storage.ts';

const STACKS = [40, 320];
const MOST_SECONDS_A_PAGE = 1;
const MOST_GROWTH = 1.2;

/** Of the server and its children together. */
const megabytesOf = (pid: number) =>
  execFileSync('ps', ['-o', 'rss=', '-p', String(pid), '--ppid', String(pid)], { encoding: 'utf8' })
    .split('\n')
    .reduce((total, kilobytes) => total + Number(kilobytes) / 1024, 0);

async function readStack(server: { url: string; pid: number }, size: number) {
  const teacher = await logIn(server.url);
  const paper = await addPaper(teacher, '모의 논술');
  await addQuestion(teacher, paper);
  const student_ids = [];
  while (student_ids.length < size / 2)
    student_ids.push((await addStudent(teacher, '학생', `${size}-${student_ids.length}`)).id);
  const { id } = await must(teacher.post('/assessments', { title: '평가', exam_paper_id: paper.id, student_ids }));
  const { items } = await must(teacher.post(`/assessments/${id}/answer-sheets`));
  const scans = [];
  for (const { token } of items.flatMap(({ sheets }) => sheets)) {
    const seed = scans.length;
    scans.push(await spoil(await pictureOf(sheetSvg({ token, cells: 450 }), 8), { turn: (seed % 2) * 180 + 1, seed }));
  }
  const pdf = await pdfOfScans(scans);

  const began = performance.now();
  await must(teacher.upload(`/assessments/${id}/scans`, pdf));
  let [peak, state] = [0, undefined];
  do {
    await sleep(500);
    peak = Math.max(peak, megabytesOf(server.pid));
    state = await must(teacher.get(`/assessments/${id}/scans`));
  } while (state.files[0].reading);
  const seconds = (performance.now() - began) / 1000 / size;
  const matched = state.pages.filter(({ status }) => status === 'matched').length;
  const { bytes } = await teacher.get(`/scan-pages/${state.pages[0].id}`);
  const figure = `${size} pages, ${(pdf.length / 1e6).toFixed(0)} MB: ${matched} matched, ${seconds.toFixed(2)} s a page, stored in ${(bytes.length / 1000).toFixed(0)} kB; peak ${peak.toFixed(0)} MB`;
  return { peak, holds: report(figure, matched === size && seconds <= MOST_SECONDS_A_PAGE) };
}

const results = [];
for (const size of STACKS) {
  await withStorage(undefined, async (storage) => {
    const server = await serveNonsul({ ...storage, PORT: '0', NONSUL_JUDGE: 'rules', NONSUL_ADMIN_PASSWORD: PASSWORD });
    results.push(await readStack(server, size).finally(() => server.stop()));
  });
}
const growth = results[1].peak / results[0].peak;
const isFlat = report(
  `${STACKS[1] / STACKS[0]} times the pages take ${growth.toFixed(2)} times the memory`,
  growth <= MOST_GROWTH,
);
if (!isFlat || !results.every(({ holds }) => holds)) process.exitCode = 1;
