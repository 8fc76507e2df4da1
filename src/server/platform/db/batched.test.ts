import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { batched } from './batched.ts';

const pause = vi.hoisted(() => ({ ends: [] }));
vi.mock('node:timers/promises', async (original) => ({
  ...(await original()),
  setTimeout: () => new Promise((end) => pause.ends.push(end)),
}));

const db = {};
const fewTurns = () => nextTurn().then(() => nextTurn());

/** Doubles numbers, in batches that end only when the test says so. */
function doubling() {
  const batches = [];
  const double = batched(
    (_db, inputs) =>
      new Promise((resolve, fail) => batches.push({ inputs, fail, finish: () => resolve(inputs.map((n) => 2 * n)) })),
  );
  return { batches, double: (number) => double(db, number), sent: () => batches.map(({ inputs }) => inputs) };
}

test('a lone call goes at once, and those that arrive meanwhile follow it together', async () => {
  const { batches, double, sent } = doubling();
  const results = [];
  for (const number of [1, 2, 3]) {
    results.push(double(number));
    await fewTurns();
  }
  expect(sent()).toEqual([[1]]);
  batches[0].finish();
  await fewTurns();
  expect(sent()).toEqual([[1], [2, 3]]);
  batches[1].finish();
  expect(await Promise.all(results)).toEqual([2, 4, 6]);
});

test('a batch that is stuck holds up the next only for a moment', async () => {
  const { double, sent } = doubling();
  double(1);
  await fewTurns();
  double(2);
  for (const end of pause.ends) end();
  await fewTurns();
  expect(sent()).toEqual([[1], [2]]);
});

test('a batch that fails takes no later call with it', async () => {
  const { batches, double } = doubling();
  const first = double(1);
  await fewTurns();
  const second = double(2);
  batches[0].fail(new Error('lost'));
  await expect(first).rejects.toThrow('lost');
  await fewTurns();
  batches[1].finish();
  expect(await second).toBe(4);
});
