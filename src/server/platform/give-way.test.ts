import { beforeEach, expect, test, vi } from 'vitest';
import { givingWay } from './give-way.ts';

/** A clock for the event loop, whose time passes only when it is told to, or in a sleep. */
const loop = vi.hoisted(() => ({
  idle: 0,
  active: 0,
  rushUntil: 0,
  now: () => loop.idle + loop.active,
}));

vi.mock('node:perf_hooks', () => ({
  performance: {
    eventLoopUtilization(since = { idle: 0, active: 0 }) {
      const [idle, active] = [loop.idle - since.idle, loop.active - since.active];
      return { idle, active, utilization: active / (idle + active) };
    },
  },
}));
vi.mock('node:timers/promises', () => ({
  async setTimeout(ms: number) {
    loop[loop.now() < loop.rushUntil ? 'active' : 'idle'] += ms;
  },
}));

beforeEach(() => {
  Object.assign(loop, { idle: 0, active: 0, rushUntil: 0 });
});

async function waitAfter(step: { idle?: number; active?: number }, isMuchWork?: () => Promise<boolean>) {
  const giveWay = givingWay(isMuchWork);
  Object.assign(loop, step);
  const before = loop.now();
  await giveWay();
  return loop.now() - before;
}

test('work goes straight on in a quiet process', async () => {
  expect(await waitAfter({ idle: 900, active: 100 })).toBe(0);
});

test('work that was itself the load takes only a short look', async () => {
  expect(await waitAfter({ active: 1000 })).toBe(50);
});

test('work waits for a rush to end', async () => {
  loop.rushUntil = 1500;
  expect(await waitAfter({ active: 1000 })).toBe(1050);
});

test('a rush that never ends slows the work but does not stop it', async () => {
  loop.rushUntil = Number.POSITIVE_INFINITY;
  expect(await waitAfter({ active: 1000 })).toBe(2050);
});

test('a little work does not wait, even in a rush', async () => {
  loop.rushUntil = Number.POSITIVE_INFINITY;
  expect(await waitAfter({ active: 1000 }, async () => false)).toBe(0);
});
