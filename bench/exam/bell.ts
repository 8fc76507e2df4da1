// Three exams in a row on one server, with marking on. The second and third are sat over the reader's backlog.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { PASSWORD } from '../../tests/support/client.ts';
import { note, percentile, report } from '../report.ts';
import { type Academy, openAcademy } from './academy.ts';
import { withBareServer } from './bare-server.ts';
import { type HandedIn, replayOnBareRoute, sitExam, type Timing } from './sitting.ts';

const P95_LIMIT_MS = 250;
const MOST_OVER_BARE = 3;
const REST_MS = 30_000;
const PATIENCE_MS = 10 * 60_000;
/** "Near its idle figure", and "no growth" beyond the noise of a garbage collector. */
const MOST_OVER_IDLE = 1.25;
const MOST_GROWTH = 1.05;

const megabytesOf = (pid: number) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
const secondsSince = (start: number) => (performance.now() - start) / 1000;
const p95 = (timings: Timing[]) =>
  percentile(
    timings.map(({ ms }) => ms),
    95,
  );

async function until<Value>(what: string, read: () => Promise<Value>, isDone: (value: Value) => unknown) {
  const giveUp = performance.now() + PATIENCE_MS;
  for (let value = await read(); ; value = await read()) {
    if (isDone(value)) return value;
    if (performance.now() > giveUp) throw new Error(`Waited too long for ${what}.`);
    await sleep(250);
  }
}

async function logEveryoneIn({ students }: Academy): Promise<boolean> {
  const start = performance.now();
  const replies = await Promise.all(
    students.map(({ send, username }) => send('POST', '/auth/login', { username, password: PASSWORD })),
  );
  const refused = replies.filter(({ status }) => status !== 200).length;
  const figure = `${students.length} logins at once from one address: ${refused} refused, ${secondsSince(start).toFixed(0)} s`;
  return report(figure, refused === 0);
}

/** Waits for every answer's first result, and counts those that are stored as they were sent. */
async function countMarked({ teacher }: Academy, handedIn: HandedIn[], bellAt: number) {
  const marked = ({ reviewId }: HandedIn) =>
    until(
      'the rules',
      () => teacher.must('GET', `/reviews/${reviewId}`),
      (review) => review.ai_evaluation,
    );
  // The queue is in order of arrival, so waiting for the last one first keeps this from adding load.
  for (const last of handedIn.slice(-1)) await marked(last);
  const seconds = secondsSince(bellAt);
  let whole = 0;
  for (const answer of handedIn) whole += Number((await marked(answer)).answer_content === answer.essay);
  return { whole, seconds };
}

const PARTS: Record<string, (timing: Timing) => boolean> = {
  submits: ({ kind }) => kind === 'submit',
  'saves after the bell': ({ kind, afterBell }) => kind === 'save' && afterBell,
  'before the bell': ({ afterBell }) => !afterBell,
};

/** Compares an exam with the same schedule on the bare routes, which tells what the host alone allows. */
async function judgeExam(env: object, name: string, timings: Timing[], lost: number): Promise<boolean> {
  const bare = await withBareServer(env, (url) => replayOnBareRoute(url, timings));
  const errors = [...timings, ...bare].flatMap(({ error }) => error ?? []);
  const results = [
    report(
      `${name}: ${timings.length} requests, ${errors.length} errors, ${lost} lost`,
      errors.length === 0 && lost === 0,
    ),
    ...Object.entries(PARTS).map(([part, isOfPart]) => {
      const [ours, theirs] = [p95(timings.filter(isOfPart)), p95(bare.filter(isOfPart))];
      return report(
        `  ${part}: p95 ${ours.toFixed(0)} ms, bare route ${theirs.toFixed(0)} ms`,
        ours < P95_LIMIT_MS || ours <= MOST_OVER_BARE * theirs,
      );
    }),
  ];
  const [results95, bare95] = [timings, bare].map((all) =>
    p95(all.filter(({ kind }) => kind === 'results')).toFixed(0),
  );
  note(`  results pages, which give way to the rest: p95 ${results95} ms, bare route ${bare95} ms`);
  if (p95(bare) >= P95_LIMIT_MS) note('  the bare route is slow too, so this host is too busy to tell much');
  for (const error of [...new Set(errors)].slice(0, 3)) note(error);
  return results.every(Boolean);
}

async function ringBell(env: object, academy: Academy, number: number): Promise<boolean> {
  const { timings, handedIn, bellAt } = await sitExam(academy);
  const { whole, seconds } = await countMarked(academy, handedIn, bellAt);
  const holds = await judgeExam(env, `bell ${number}`, timings, academy.students.length - whole);
  note(`every answer had the rules' result ${seconds.toFixed(0)} s after the bell`);
  return holds;
}

/** One bell with the rules marking, and nothing else. The server is stopped before the bare routes are measured. */
export async function benchSubmits(env: object, students: number): Promise<boolean> {
  const academy = await openAcademy({ ...env, NONSUL_JUDGE: 'rules' });
  const { timings, handedIn } = await academy
    .enrol(students)
    .then(() => sitExam(academy))
    .finally(async () => process.stderr.write((await academy.close()).stderr));
  return judgeExam(env, `${students} students`, timings, students - handedIn.length);
}

/** With no `modelDir` the rules stand alone. */
export async function benchBell(env: object, { students, bells, modelDir }: BellOptions): Promise<boolean> {
  const academy = await openAcademy({
    ...env,
    NONSUL_JUDGE: modelDir ? 'reader' : 'rules',
    NONSUL_MODEL_DIR: modelDir,
  });
  const status = () => academy.teacher.must('GET', '/marking/status');
  const memoryAtRest = () => sleep(REST_MS).then(() => megabytesOf(academy.server.pid));
  try {
    const { reader } = await until('the model', status, ({ reader }) => reader?.state !== 'preparing');
    if (reader?.reason) throw new Error(reader.reason);
    await academy.enrol(students);
    const results = [await logEveryoneIn(academy)];
    const idle = await memoryAtRest();

    const after: number[] = [];
    let [read, readingSeconds] = [0, 0];
    for (let number = 1; number <= bells; number++) {
      results.push(await ringBell(env, academy, number));
      const [{ backlog }, start] = [await status(), performance.now()];
      after.push(await memoryAtRest());
      read += backlog - (await status()).backlog;
      readingSeconds += secondsSince(start);
    }
    if (modelDir) {
      const each = readingSeconds / read;
      note(
        `the reader took ${each.toFixed(1)} s an answer: one bell drains in ${((each * students) / 60).toFixed(0)} min`,
      );
    }
    const [first = 0, last = 0] = [after[0], after.at(-1)];
    results.push(
      report(
        `server's memory: ${idle.toFixed(0)} MB idle, ${after.map((size) => size.toFixed(0)).join(', ')} MB after each bell`,
        last <= idle * MOST_OVER_IDLE && last <= first * MOST_GROWTH,
      ),
    );
    return results.every(Boolean);
  } finally {
    process.stderr.write((await academy.close()).stderr);
  }
}

export interface BellOptions {
  students: number;
  bells: number;
  modelDir: string | undefined;
}
