import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { mergeText } from '../../../korean/merge-text.ts';
import { ApiError } from '../../api/errors.ts';
import { Autosave } from './autosave.ts';
import { DeviceCopies } from './device-copies.ts';
import { unsentSender } from './send-unsent.ts';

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

/** One text on a server, behind a network that the test controls. */
function setUp() {
  const server = { content: '', version: 0, network: 'up', delay: 0, submitted: false, calls: 0, kept: [], late: [] };
  const stored = () => ({ value: server.content, version: server.version });
  const kind = {
    name: 'text',
    same: (a, b) => a.normalize('NFC') === b.normalize('NFC'),
    problem: (text) => (text.length > 100 ? '너무 깁니다.' : null),
    merge(base, mine, theirs) {
      const { text, overlapped } = mergeText(base, mine, theirs);
      return overlapped ? null : text;
    },
    async save(_key, { value, version, keep }) {
      server.calls += 1;
      if (server.network === 'down') throw new ApiError(0);
      if (server.delay) await new Promise((resolve) => setTimeout(resolve, server.delay));
      if (server.submitted) {
        server.late.push(value);
        return { outcome: 'late' };
      }
      const stale = version !== server.version;
      if (!stale) Object.assign(server, { content: value.normalize('NFC'), version: version + 1 });
      if (!stale && keep) server.kept.push(keep);
      if (server.network === 'loses replies') throw new ApiError(502);
      return stale ? { outcome: 'stale', stored: stored() } : { outcome: 'saved', version: server.version };
    },
  };
  function open(device = newDevice(), userId = 1, key = { question: 7 }) {
    const place = new DeviceCopies(() => device).placeFor({ userId, kind: kind.name, key });
    const store = new Autosave(kind, key, stored(), place);
    return { store, stop: store.start(), device, type: (text) => store.edit(text), view: store.getView };
  }
  const otherPage = (device, userId = 1) =>
    unsentSender(userId, { text: async () => kind }, new DeviceCopies(() => device));
  return { server, stored, open, otherPage };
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

test('text typed during a slow save follows it, with no conflict', async () => {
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

test('text typed offline is sent after a reload', async () => {
  const { server, open } = setUp();
  const tab = open();
  tab.type('가');
  await pass(1000);
  server.network = 'down';
  tab.type('가나');
  await pass(1000);
  expect(tab.view().status).toBe('offline');
  tab.stop();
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
    tab.stop();
    await pass(0);
    tab = open(tab.device);
  }
  server.network = 'up';
  await pass(3000);
  expect([server.content, tab.view().status]).toEqual(['가나', 'saved']);
});

test.each([
  ['전화기', '노트북'],
  ['노트북', '전화기'],
])('a conflict outlasts a reload, and choosing %s loses neither text', async (text, loser) => {
  const { server, open } = setUp();
  const [laptop, phone] = [open(), open()];
  laptop.type('노트북');
  await pass(1000);
  phone.type('전화기');
  await pass(10_000);
  const conflict = { status: 'conflict', value: '전화기', conflict: { theirs: '노트북' } };
  expect(phone.view()).toMatchObject(conflict);

  phone.stop();
  const reloaded = open(phone.device);
  await pass(10_000);
  expect(reloaded.view()).toMatchObject(conflict);
  expect(server.content).toBe('노트북');

  reloaded.store.resolve(text, loser);
  await pass(0);
  expect(server.content).toBe(text);
  expect(open(phone.device).view()).toMatchObject({ status: 'saved', value: text, setAside: [] });
  expect(server.kept).toEqual([loser]);
});

test('two offline tabs on one device keep both texts, and the older one reaches the history', async () => {
  const { server, open } = setUp();
  server.network = 'down';
  const first = open();
  const second = open(first.device);
  first.type('첫째 탭');
  first.stop();
  await pass(10);
  second.type('둘째 탭');
  second.stop();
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
  tab.store.replace('옛 글');
  await pass(0);
  server.network = 'up';
  await pass(3000);
  expect([server.content, server.kept]).toEqual(['옛 글', ['지금 글']]);
});

test('near the deadline a change is sent at once', async () => {
  const { server, open } = setUp();
  const tab = open();
  tab.store.hurrying = true;
  tab.type('끝');
  await pass(0);
  expect(server.content).toBe('끝');
});

test('a copy belongs to one user and one piece of work', () => {
  const { open } = setUp();
  const first = open();
  first.type('내 글');
  expect(open(first.device, 2).view().value).toBe('');
  expect(open(first.device, 1, { question: 70 }).view().value).toBe('');
});

test('an answer over the limit is kept whole and not sent', async () => {
  const { server, open } = setUp();
  const tab = open();
  tab.type('가'.repeat(103));
  await pass(10_000);
  expect(server.calls).toBe(0);
  expect(tab.view()).toMatchObject({ status: 'failed', problem: '너무 깁니다.' });
  expect(open(tab.device).view().value).toHaveLength(103);
});

test('text that comes too late is sent once, and stays on screen but not on the device', async () => {
  const { server, open } = setUp();
  const tab = open();
  server.submitted = true;
  tab.type('늦은 글');
  await pass(20_000);
  expect(tab.view()).toMatchObject({ status: 'late', value: '늦은 글' });
  expect([server.late, tab.device.items.size]).toEqual([['늦은 글'], 0]);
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

test('changes to different parts are merged, whether a save or a poll finds them', async () => {
  const { server, stored, open } = setUp();
  Object.assign(server, { content: '서론 본론 결론', version: 1 });
  const [laptop, phone] = [open(), open()];
  laptop.type('새서론 본론 결론');
  await pass(1000);
  phone.type('서론 본론 새결론');
  await pass(1000);
  laptop.store.receive(stored());
  for (const tab of [laptop, phone]) {
    expect(tab.view()).toMatchObject({ status: 'saved', value: '새서론 본론 새결론', arrivals: 1 });
  }
});

test('nothing from elsewhere changes the text while a syllable is being composed', () => {
  const tab = setUp().open();
  tab.store.composing = true;
  tab.store.receive({ value: '다른 글', version: 1 });
  expect(tab.view().value).toBe('');
  tab.store.composing = false;
  tab.store.receive({ value: '다른 글', version: 1 });
  expect(tab.view().value).toBe('다른 글');
});

test('a server restored from an older backup gets the newer text back', async () => {
  const { server, open } = setUp();
  Object.assign(server, { content: '하나 둘 셋', version: 3 });
  const tab = open();
  Object.assign(server, { content: '하나', version: 1 });
  tab.type('영 하나 둘 셋');
  await pass(1000);
  expect(server.content).toBe('영 하나 둘 셋');
});

test("another page sends what a closed one left, but not an open tab's text or another user's", async () => {
  const { server, open, otherPage } = setUp();
  const tab = open();
  const send = otherPage(tab.device);
  server.network = 'down';
  tab.type('못 보낸 글');
  await pass(20_000);
  expect(await send()).toEqual([]);

  tab.stop();
  await pass(5000);
  server.network = 'up';
  expect(await otherPage(tab.device, 2)()).toEqual([]);
  expect(await send()).toMatchObject([{ view: { status: 'saved' } }]);
  expect([server.content, tab.device.items.size]).toEqual(['못 보낸 글', 0]);
});
