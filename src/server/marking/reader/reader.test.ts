import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createReader, printProgress, ReaderUnavailable, readReaderSettings } from './index.ts';

const WEIGHTS = randomBytes(4000);
const sha256 = createHash('sha256').update(WEIGHTS).digest('hex');
const model = { repository: 'a/b', revision: 'r1', files: [{ name: 'weights', bytes: WEIGHTS.length, sha256 }] };
const PROBE = { kind: 'claims', essay: '비가 온다.', claims: ['날이 궂다.'] };

const honest = (response, from) => response.writeHead(from ? 206 : 200).end(WEIGHTS.subarray(from));
const stalling = (response) => response.write(WEIGHTS.subarray(0, 1000));
const silent = () => {};

/** A loopback mirror that answers with each of `replies` in turn, then honestly. */
async function setUp(...replies) {
  const offsets = [];
  const server = createServer((request, response) => {
    if (request.url !== '/a/b/resolve/r1/weights') return response.writeHead(404).end();
    const from = Number(request.headers.range?.match(/\d+/)[0] ?? 0);
    offsets.push(from);
    (replies.shift() ?? honest)(response, from);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'nonsul-model-'));
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const env = { NONSUL_MODEL_DIR: folder, NONSUL_MODEL_MIRROR: `http://127.0.0.1:${server.address().port}/` };
  function open(options = {}) {
    const reader = createReader(readReaderSettings(env), { model, ...options });
    onTestFinished(reader.close);
    return reader;
  }
  const path = join(folder, 'weights');
  return { open, offsets, folder, path, isWhole: () => readFileSync(path).equals(WEIGHTS) };
}

test('the first start announces the download, and the second is silent and asks for nothing', async () => {
  const { open, offsets, folder, isWhole } = await setUp();
  let log = '';
  const onStatus = printProgress({ write: (text) => (log += text) });
  const reader = open({ onStatus });
  expect(reader.status().state).toBe('absent');
  await Promise.all([reader.prepare(), reader.prepare()]);
  expect(reader.status()).toEqual({ state: 'ready', receivedBytes: 4000, totalBytes: 4000, reason: null });
  expect(isWhole()).toBe(true);
  for (const said of [folder, 'NONSUL_JUDGE=rules', '100%', '모두 내려받았습니다']) expect(log).toContain(said);
  log = '';
  await open({ onStatus }).prepare();
  expect([log, offsets]).toEqual(['', [0]]);
});

test.each([
  ['ends early', (response) => response.end(WEIGHTS.subarray(0, 1000))],
  ['stalls', stalling],
])('a download that %s resumes where it stopped', async (_, reply) => {
  const { open, offsets, isWhole } = await setUp(reply);
  await open({ stallMs: 1500 }).prepare();
  expect([offsets, isWhole()]).toEqual([[0, 1000], true]);
});

test('a server that ignores the range still gives a whole file', async () => {
  const { open, offsets, path, isWhole } = await setUp((response) => response.end(WEIGHTS));
  writeFileSync(`${path}.part`, WEIGHTS.subarray(0, 1000));
  await open().prepare();
  expect([offsets, isWhole()]).toEqual([[1000], true]);
});

test("a part of the publisher's file is asked for by its range, and refused from a server that ignores ranges", async () => {
  const slice = WEIGHTS.subarray(1000, 3000);
  const sha256 = createHash('sha256').update(slice).digest('hex');
  const files = [{ name: 'layer', bytes: 2000, sha256, part: { of: 'weights', offset: 1000 } }];
  const { open, offsets, folder } = await setUp(
    (response) => response.end(WEIGHTS),
    (response) => response.writeHead(206).end(slice.subarray(0, 500)),
    (response) => response.writeHead(206).end(slice.subarray(500)),
  );
  const reader = open({ model: { ...model, files } });
  await expect(reader.prepare()).rejects.toThrow('일부만 받는 요청');
  await reader.prepare();
  expect([offsets, readFileSync(join(folder, 'layer')).equals(slice)]).toEqual([[1000, 1000, 1500], true]);
});

test('a damaged part is thrown away and the file fetched from its start', async () => {
  const { open, offsets, path, isWhole } = await setUp();
  writeFileSync(`${path}.part`, Buffer.alloc(1000));
  await open().prepare();
  expect([offsets, isWhole()]).toEqual([[1000, 0], true]);
});

test.each([
  ['HTTP 503', (response) => response.writeHead(503).end()],
  ['손상', (response) => response.end(Buffer.alloc(4000))],
  ['응답이 없음', silent],
])('a failure is explained (%s), keeps nothing, and can be tried again', async (why, reply) => {
  const { open, path } = await setUp(reply);
  const reader = open({ stallMs: 1500 });
  await expect(reader.prepare()).rejects.toThrow(ReaderUnavailable);
  expect(reader.status()).toMatchObject({ state: 'unavailable', reason: expect.stringContaining(why) });
  expect(existsSync(path)).toBe(false);
  await reader.prepare();
  expect(reader.status()).toMatchObject({ state: 'ready', reason: null });
});

test('with no connection, reading says so', async () => {
  const { open } = await setUp((response) => response.destroy());
  await expect(open().read(PROBE)).rejects.toThrow(/연결할 수 없음.*인터넷 연결/);
});

test('a cached file is hashed again only when it has changed, and fetched again if damaged', async () => {
  const { open, offsets, path, isWhole } = await setUp();
  const put = (bytes, time) => {
    writeFileSync(path, bytes);
    utimesSync(path, time, time);
    return open().prepare();
  };
  await put(WEIGHTS, 1000);
  await put(Buffer.alloc(4000), 1000);
  expect(offsets).toEqual([]);
  await put(Buffer.alloc(4000), 2000);
  expect([offsets, isWhole()]).toEqual([[0], true]);
});

test('a folder that cannot be written serves if it is complete, and is named if not', async () => {
  const { open, folder, path } = await setUp();
  // Permissions do not bind root, so folders stand in the way of what would be written.
  for (const name of ['lock', 'weights.verified']) mkdirSync(join(folder, name));
  await expect(open().prepare()).rejects.toThrow(`${folder} 폴더에 쓸 수 없습니다`);
  writeFileSync(path, WEIGHTS);
  await expect(open().prepare()).resolves.toBeUndefined();
});

test.runIf(process.platform === 'linux')('a full disk is named as the cause', async () => {
  const { open, path } = await setUp();
  symlinkSync('/dev/full', `${path}.part`);
  await expect(open().prepare()).rejects.toThrow('디스크 공간이 부족합니다');
});

test('of two readers that share a cache, one waits, and takes over when the other closes', async () => {
  const { open, offsets, isWhole } = await setUp(stalling);
  const [first, second] = [open(), open()];
  const closed = first.prepare().catch((error) => error.name);
  await vi.waitUntil(() => first.status().receivedBytes === 1000, 20_000);
  const waiting = second.prepare();
  await vi.waitUntil(() => second.status().receivedBytes === 1000, 20_000);
  expect(offsets).toEqual([0]);
  await first.close();
  await waiting;
  expect([await closed, offsets, isWhole()]).toEqual(['AbortError', [0, 1000], true]);
});

test('a caller who gives up does not cancel the download for another', async () => {
  const { open, offsets } = await setUp();
  const reader = open();
  const impatient = new AbortController();
  const [left, stayed] = [reader.prepare(impatient.signal), reader.prepare()];
  impatient.abort(new Error('gave up'));
  await expect(left).rejects.toThrow('gave up');
  await stayed;
  expect([reader.status().state, offsets]).toEqual(['ready', [0]]);
});

test('with too little memory no process is started', async () => {
  const reader = (await setUp()).open({ measureMemory: () => 5e8 });
  await expect(reader.read(PROBE)).rejects.toThrow(/메모리가 부족합니다.*500MB/);
  expect([reader.status().state, reader.processId()]).toEqual(['unavailable', undefined]);
});

test('a model that cannot be loaded makes the reader unavailable, not crashed', async () => {
  const reader = (await setUp()).open({ measureMemory: () => 8e9 });
  await expect(reader.read(PROBE)).rejects.toThrow(ReaderUnavailable);
  expect(reader.status().reason).toContain('불러올 수 없습니다');
});
