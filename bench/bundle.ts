// Weighs the script that a student's browser fetches to reach an answer box, from an empty cache, gzipped.
//   npm run build && npx tsx bench/bundle.ts
// Starts its own `nonsul serve` on loopback, on a new embedded database, and needs Chromium.
import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from 'playwright-core';
import { addUser, type Client, logIn, must, PASSWORD } from '../tests/support/client.ts';
import { chromiumPath } from '../tests/support/machine.ts';
import { serveNonsul } from '../tests/support/process.ts';
import { withStorage } from './storage.ts';

const LIMIT_KB = 200;
const PAGES = { 'answering page': '/start', "dialog's page": '' };

/** The gzipped size of each script fetched until the answer box is there and the network is quiet. */
async function scriptSizes(browser: Browser, student: Client, url: string): Promise<number[]> {
  const context = await browser.newContext();
  const { origin } = new URL(url);
  await context.addCookies([...student.cookies].map(([name, value]) => ({ name, value, url: origin })));
  const page = await context.newPage();
  const sizes: Promise<number>[] = [];
  page.on('requestfinished', (request) => {
    if (!/\.m?js$/.test(new URL(request.url()).pathname)) return;
    sizes.push(request.response().then(async (response) => gzipSync((await response?.body()) ?? '').length));
  });
  await page.goto(url);
  await page.getByRole('button', { name: '시작하기' }).click();
  await page.getByRole('textbox', { name: '문제 1 답안' }).fill('첫 문장');
  await page.getByText('저장됨').waitFor();
  await page.waitForLoadState('networkidle');
  if (sizes.length === 0) throw new Error(`No script was seen at ${url}.`);
  return Promise.all(sizes);
}

async function measure(browser: Browser, url: string) {
  const teacher = await logIn(url);
  const student = await addUser(url, teacher);
  const [{ id: exam_paper_id }] = (await must(teacher.get('/exam-papers'))).items;
  for (const [name, ending] of Object.entries(PAGES)) {
    const timed = { title: '평가', exam_paper_id, student_ids: [student.id], settings: { duration_minutes: 90 } };
    const { id } = await must(teacher.post('/assessments', timed));
    const sizes = await scriptSizes(browser, student, `${url}/student/assessments/${id}${ending}`);
    const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
    console.log(`${name}: ${kilobytes.toFixed(1)} kB of gzipped script in ${sizes.length} files; limit ${LIMIT_KB} kB`);
    if (kilobytes > LIMIT_KB) process.exitCode = 1;
  }
}

const settings = { NONSUL_JUDGE: 'rules', NONSUL_ADMIN_PASSWORD: PASSWORD };
await withStorage(undefined, async (storage) => {
  const server = await serveNonsul({ ...settings, ...storage }, ['--port', '0']);
  try {
    const browser = await chromium.launch({ executablePath: chromiumPath, args: ['--disable-background-networking'] });
    await measure(browser, server.url).finally(() => browser.close());
  } finally {
    await server.stop();
  }
});
