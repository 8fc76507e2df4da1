import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { getPriority } from 'node:os';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { createReader, ReaderCrashed } from '../../src/server/marking/reader/index.ts';
import { testReaderSettings } from '../support/reader.ts';

const essay = '도서관은 주민 누구에게나 책을 무료로 빌려준다. 그래서 가난한 사람도 지식을 얻을 수 있다.';
const MADE = { kind: 'claims', essay, claims: ['도서관에서는 돈을 내지 않고 책을 빌릴 수 있다.'] };
const NOT_MADE = { kind: 'claims', essay, claims: ['전자책이 늘면서 서점이 문을 닫고 있다.'] };

const reader = createReader(testReaderSettings());
afterAll(reader.close);

/** An orphan may linger as a zombie where nothing reaps it. */
const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);

test('it tells a claim that is made from one that is not, at low priority', async () => {
  const [made, notMade] = await reader.read({ kind: 'claims', essay, claims: [...MADE.claims, ...NOT_MADE.claims] });
  expect(made).toBeGreaterThan(notMade + 1);
  expect(getPriority(reader.processId())).toBeGreaterThanOrEqual(10);
});

test('claims that are read together do not affect each other', async () => {
  const [, together] = await reader.read({ kind: 'claims', essay, claims: [...NOT_MADE.claims, ...MADE.claims] });
  expect(Math.abs((await reader.read(MADE))[0] - together)).toBeLessThan(0.3);
});

test('an essay that takes several runs is read from its start to its end', async () => {
  const filler = '마을 뒤편에는 오래된 느티나무가 서 있다. '.repeat(20);
  const said =
    '(가)는 도서관 이용료가 가난한 주민의 배움을 가로막으므로 도서관을 세금으로 운영해 무료로 개방해야 한다고 주장한다. ';
  const claims = ['(가)는 도서관을 무료로 개방해야 한다고 본다.'];
  const readIn = async (essay) => (await reader.read({ kind: 'claims', essay, claims }))[0];
  const without = await readIn(filler);
  expect(await readIn(said + filler)).toBeGreaterThan(without + 0.5);
  expect(await readIn(filler + said)).toBeGreaterThan(without + 0.5);
});

test("it tells a reversed excerpt from a faithful one, and one question's points do not affect another's", async () => {
  const reference =
    '(가)는 밤거리의 조명이 철새의 길을 흐트러뜨린다고 경고한다. (나)의 조사에서 조명을 끈 건물에 부딪힌 새는 크게 줄었다. 따라서 철새가 지나는 철에는 고층 건물의 불을 꺼야 한다.';
  const faithful =
    '(가)에 따르면 도시의 불빛 때문에 철새가 길을 잃는다. 실제로 (나)에서 불을 끈 건물에는 새가 훨씬 덜 부딪혔다. 그러므로 이동 시기에는 높은 건물의 조명을 꺼야 한다.';
  const reversed =
    '(가)는 밤거리의 조명이 철새에게 길잡이가 된다고 본다. (나)의 조사에서도 조명을 끈 건물에 부딪힌 새가 크게 늘었다. 따라서 철새가 지나는 철에는 고층 건물의 불을 더 밝혀야 한다.';
  const leaningOn = async (excerpt, against = reference) =>
    (await reader.read({ kind: 'reversal', reference: against, excerpt }))[0];
  const first = await leaningOn(reversed);
  expect(first).toBeGreaterThan((await leaningOn(faithful)) + 1);
  expect(await leaningOn(reversed, reversed)).toBeLessThan(first);
  expect(await leaningOn(reversed)).toBe(first);
});

test('an aborted call stops, and the next gets its own readings', async () => {
  const [expected] = await reader.read(NOT_MADE);
  const many = { kind: 'claims', essay, claims: Array(8).fill(MADE.claims[0]) };
  await expect(reader.read(many, AbortSignal.timeout(20))).rejects.toThrow(/timeout/);
  expect(await reader.read(NOT_MADE)).toEqual([expected]);
});

test('a crash rejects only the call being read, and the next starts a new process', async () => {
  const expected = await reader.read(NOT_MADE);
  const pid = reader.processId();
  const [reading, waiting] = [reader.read(MADE), reader.read(NOT_MADE)];
  process.kill(pid, 'SIGKILL');
  await expect(reading).rejects.toThrow(ReaderCrashed);
  expect(await waiting).toEqual(expected);
  expect(reader.processId()).not.toBe(pid);
  expect(reader.status().state).toBe('ready');
  await reader.close();
});

test('the process ends when idle', async () => {
  const brief = createReader(testReaderSettings(), { idleMs: 50 });
  onTestFinished(brief.close);
  await brief.read(MADE);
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
    await reader.read(${JSON.stringify(MADE)});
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
