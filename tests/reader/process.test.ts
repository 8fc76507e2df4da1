import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { getPriority } from 'node:os';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { createReader, ReaderCrashed } from '../../src/server/marking/reader/index.ts';
import { testReaderSettings } from '../support/reader.ts';

const premise = '도서관은 주민 누구에게나 책을 무료로 빌려준다.';
const ENTAILED = { premise, hypothesis: '주민은 돈을 내지 않고 책을 빌릴 수 있다.' };
const DENIED = { premise, hypothesis: '도서관은 주민에게 책을 빌려주지 않는다.' };

const reader = createReader(testReaderSettings());
afterAll(reader.close);

/** An orphan may linger as a zombie where nothing reaps it. */
const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);

test('it tells entailment from contradiction, at low priority', async () => {
  const [entailed, denied] = await reader.entail([ENTAILED, DENIED]);
  expect(entailed.entailment).toBeGreaterThan(0.8);
  expect(denied.contradiction).toBeGreaterThan(0.8);
  expect(denied.entailment + denied.neutral + denied.contradiction).toBeCloseTo(1);
  expect(getPriority(reader.processId())).toBeGreaterThanOrEqual(10);
});

test('an overlong premise is still read to its end', async () => {
  const long = `${'마을 뒤편에는 오래된 느티나무가 서 있다. '.repeat(200)}${premise}`;
  const [reading] = await reader.entail([{ ...DENIED, premise: long }]);
  expect(reading.contradiction).toBeGreaterThan(0.5);
});

test('an aborted call stops, and the next gets its own readings', async () => {
  await expect(reader.entail(Array(5000).fill(ENTAILED), AbortSignal.timeout(50))).rejects.toThrow(/timeout/);
  expect((await reader.entail([DENIED]))[0].contradiction).toBeGreaterThan(0.8);
});

test('a crash rejects only the call being read, and the next starts a new process', async () => {
  await reader.entail([ENTAILED]);
  const pid = reader.processId();
  const [reading, waiting] = [reader.entail([ENTAILED, ENTAILED]), reader.entail([DENIED])];
  process.kill(pid, 'SIGKILL');
  await expect(reading).rejects.toThrow(ReaderCrashed);
  expect((await waiting)[0].contradiction).toBeGreaterThan(0.8);
  expect(reader.processId()).not.toBe(pid);
  expect(reader.status().state).toBe('ready');
  await reader.close();
});

test('the process ends when idle', async () => {
  const brief = createReader(testReaderSettings(), { idleMs: 50 });
  onTestFinished(brief.close);
  await brief.entail([ENTAILED]);
  const pid = brief.processId();
  expect(isRunning(pid)).toBe(true);
  await vi.waitUntil(() => !isRunning(pid), 20_000);
});

test.each([
  ['is killed', (parent) => parent.kill('SIGKILL')],
  ['has nothing left to do', (parent) => parent.stdin.end()],
])('the process ends with a parent that %s', async (_, end) => {
  const script = `
    import { createReader } from '${new URL('../../src/server/marking/reader/index.ts', import.meta.url)}';
    const reader = createReader(${JSON.stringify(testReaderSettings())});
    await reader.entail([${JSON.stringify(ENTAILED)}]);
    process.stdout.write(String(reader.processId()));
    process.stdin.resume();`;
  const parent = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void parent.kill('SIGKILL'));
  const exited = once(parent, 'exit');
  const pid = Number(await Promise.race([once(parent.stdout, 'data'), exited.then(() => 0)]));
  expect(isRunning(pid)).toBe(true);
  end(parent);
  await exited;
  await vi.waitUntil(() => !isRunning(pid), 20_000);
});
