import { expect, test } from 'vitest';
import { whileUnsettled } from './marking-state.ts';

const review = (state, queue_position = null, status = 'pending_review') => ({
  status,
  marking: { state, queue_position },
});

test.each([
  ['nothing is loaded', [undefined], false],
  ['the marking is done, and the approval is to come', [review('done')], 30_000],
  ['the result is approved', [review('queued', 1, 'approved')], false],
  ['an answer is being marked', [review('running')], 3000],
  ['an answer is 50th in the queue', [review('queued', 50)], 3000],
  ['an answer is 200th', [review('queued', 200)], 12_000],
  ['an answer is 5,000th', [review('queued', 5000)], 30_000],
  ['one of two answers is near the front', [review('queued', 900), review('queued', 2)], 3000],
])("a student's polling when %s", (_, reviews, interval) => {
  expect(whileUnsettled(reviews)).toBe(interval);
});
