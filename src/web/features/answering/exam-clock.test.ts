import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ExamClock } from './exam-clock.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const reading = (seconds) => ({
  server_time: new Date(0).toISOString(),
  deadline_at: new Date(seconds * 1000).toISOString(),
});

test("offline it runs to zero, whatever happens to the device's date", async () => {
  const clock = new ExamClock(reading(60), async () => null);
  clock.run();
  vi.setSystemTime(Date.now() + 600_000);
  await vi.advanceTimersByTimeAsync(44_000);
  expect([clock.getSecondsLeft(), clock.getPhase()]).toEqual([16, 'running']);
  await vi.advanceTimersByTimeAsync(1000);
  expect(clock.getPhase()).toBe('closing');
  await vi.advanceTimersByTimeAsync(20_000);
  expect([clock.getSecondsLeft(), clock.getPhase()]).toEqual([0, 'over']);
});

test('after a sleep that stopped the timer, it asks the server at once', async () => {
  let left = 600;
  const clock = new ExamClock(reading(left), async () => reading(left));
  clock.run();
  await vi.advanceTimersByTimeAsync(1000);
  left = 200;
  vi.setSystemTime(Date.now() + 400_000);
  await vi.advanceTimersByTimeAsync(100);
  expect(clock.getSecondsLeft()).toBe(200);
});
