import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DeviceCopies } from './device-copies.ts';
import { DraftStore } from './draft-store.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

function newDevice() {
  const items = new Map();
  return {
    items,
    get length() {
      return items.size;
    },
    key: (place) => [...items.keys()][place],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** One question's row on a server, behind a network that the test controls. */
function setUp() {
  const server = { content: '', version: 0, network: 'up', delay: 0, submitted: false, calls: 0, kept: [] };
  async function save(_questionId, { content, version, keep }) {
    server.calls += 1;
    if (server.network === 'down') return { kind: 'offline' };
    if (server.delay) await new Promise((resolve) => setTimeout(resolve, server.delay));
    if (server.submitted) return { kind: 'closed' };
    const stale = version !== server.version;
    if (!stale) Object.assign(server, { content: content.normalize('NFC'), version: version + 1 });
    if (!stale && keep) server.kept.push(keep);
    if (server.network === 'loses replies') return { kind: 'offline' };
    const stored = { content: server.content, version: server.version };
    return stale ? { kind: 'stale', stored } : { kind: 'saved', version: server.version };
  }
  function open(device = newDevice(), userId = 1) {
    const store = new DraftStore({
      questionIds: [7],
      drafts: [{ question_id: 7, content: server.content, version: server.version }],
      device: new DeviceCopies(userId, 'assessment-1', () => device),
      save,
    });
    store.start();
    return { store, device, type: (text) => store.edit(7, text), view: () => store.getSnapshot().byQuestion.get(7) };
  }
  return { server, open };
}

test('saves a second after typing stops, and leaves no copy behind', async () => {
  const { server, open } = setUp();
  const tab = open();
  tab.type('가');
  await pass(999);
  expect([server.content, tab.view().status, tab.device.items.size]).toEqual(['', 'saving', 1]);
  await pass(1);
  expect([server.content, tab.view().status, tab.device.items.size]).toEqual(['가', 'saved', 0]);
});

test('saves every five seconds while typing goes on', async () => {
  const { server, open } = setUp();
  const tab = open();
  for (let length = 1; length <= 20; length++) {
    tab.type('가'.repeat(length));
    await pass(500);
  }
  expect([server.calls, server.content.length]).toEqual([2, 20]);
});

test('W4: text typed during a slow save follows it, with no conflict', async () => {
  const { server, open } = setUp();
  server.delay = 3000;
  const tab = open();
  tab.type('가');
  await pass(1500);
  tab.type('가나다');
  await pass(2600);
  expect([server.content, tab.view().status]).toEqual(['가', 'saving']);
  await pass(3000);
  expect([server.content, server.calls, tab.view().status]).toEqual(['가나다', 2, 'saved']);
});

test('W2: text typed offline is sent after a reload', async () => {
  const { server, open } = setUp();
  const tab = open();
  tab.type('가');
  await pass(1000);
  server.network = 'down';
  tab.type('가나');
  await pass(1000);
  expect(tab.view().status).toBe('offline');
  tab.store.stop();
  await pass(0);
  server.network = 'up';
  const reloaded = open(tab.device);
  await pass(0);
  expect([server.content, reloaded.view().status]).toEqual(['가나', 'saved']);
});

test.each(['the same tab', 'a reloaded tab'])('a lost reply is no conflict in %s', async (where) => {
  const { server, open } = setUp();
  let tab = open();
  server.network = 'loses replies';
  tab.type('가'.normalize('NFD'));
  await pass(1000);
  tab.type('가나');
  await pass(1000);
  if (where === 'a reloaded tab') {
    tab.store.stop();
    await pass(0);
    tab = open(tab.device);
  }
  server.network = 'up';
  await pass(3000);
  expect([server.content, tab.view().status]).toEqual(['가나', 'saved']);
});

test.each([
  ['mine', '전화기', ['노트북']],
  ['theirs', '노트북', ['전화기']],
  ['both', '노트북\n\n전화기', []],
])('W5: a conflict outlasts a reload, and choosing %s loses neither text', async (choice, text, kept) => {
  const { server, open } = setUp();
  const [laptop, phone] = [open(), open()];
  laptop.type('노트북');
  await pass(1000);
  phone.type('전화기');
  await pass(10_000);
  const conflict = { status: 'conflict', text: '전화기', conflict: '노트북' };
  expect(phone.view()).toMatchObject(conflict);

  const reloaded = open(phone.device);
  await pass(10_000);
  expect(reloaded.view()).toMatchObject(conflict);
  expect(server.content).toBe('노트북');

  reloaded.store.resolveConflict(7, choice);
  await pass(0);
  expect(server.content).toBe(text);
  expect(open(phone.device).view()).toMatchObject({ status: 'saved', text, setAside: [] });
  expect(server.kept).toEqual(kept);
});

test('two offline tabs on one device keep both texts, and the older one reaches the history', async () => {
  const { server, open } = setUp();
  server.network = 'down';
  const first = open();
  const second = open(first.device);
  first.type('첫째 탭');
  first.store.stop();
  await pass(10);
  second.type('둘째 탭');
  second.store.stop();
  await pass(0);
  server.network = 'up';
  open(first.device);
  await pass(0);
  expect([server.content, server.kept, first.device.items.size]).toEqual(['둘째 탭', ['첫째 탭'], 0]);
});

test('a text replaced by an earlier version while offline still reaches the history', async () => {
  const { server, open } = setUp();
  const tab = open();
  server.network = 'down';
  tab.type('지금 글');
  tab.store.restore(7, '옛 글');
  await pass(0);
  server.network = 'up';
  await pass(3000);
  expect([server.content, server.kept]).toEqual(['옛 글', ['지금 글']]);
});

test('near the deadline a change is sent at once', async () => {
  const { server, open } = setUp();
  const tab = open();
  tab.store.hurry(true);
  tab.type('끝');
  await pass(0);
  expect(server.content).toBe('끝');
});

test("W9: one user's copy is not another's", () => {
  const { open } = setUp();
  const first = open();
  first.type('내 글');
  expect(open(first.device, 2).view().text).toBe('');
});

test('an answer over the limit is kept whole and not sent', async () => {
  const { server, open } = setUp();
  const tab = open();
  tab.type('가'.repeat(20_003));
  await pass(10_000);
  expect(server.calls).toBe(0);
  expect(tab.view()).toMatchObject({ status: 'failed', problem: expect.stringContaining('3자를 줄여야') });
  expect(open(tab.device).view().text).toHaveLength(20_003);
});

test('a submission elsewhere ends the saving and keeps the text', async () => {
  const { server, open } = setUp();
  const tab = open();
  server.submitted = true;
  tab.type('늦은 글');
  await pass(20_000);
  expect([tab.store.getSnapshot().submitted, server.calls]).toEqual(['elsewhere', 1]);
  expect(open(tab.device).view().text).toBe('늦은 글');
});

test('with no storage and no network, it warns against leaving', async () => {
  const { server, open } = setUp();
  const full = () => {
    throw new Error('quota');
  };
  const tab = open({ ...newDevice(), setItem: full });
  server.network = 'down';
  tab.type('가');
  await pass(1000);
  expect(tab.view().problem).toContain('이 화면을 닫지 마세요');
});
