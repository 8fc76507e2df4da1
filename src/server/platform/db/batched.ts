import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Db } from './database.ts';

const LARGEST_BATCH = 100;
/** So that a batch which waits for a lock does not hold up the ones behind it. */
const LONGEST_WAIT_MS = 100;

/**
 * Sends together the calls that arrive while the batch before them is under way. A lone call goes at once, and on a
 * busy server many share one round trip and commit. `run` gives a result for each input, in order.
 */
export function batched<Input, Result>(run: (db: Db, inputs: Input[]) => Promise<(Result | undefined)[]>) {
  const open = new WeakMap<Db, { inputs: Input[]; results: ReturnType<typeof run> }>();
  const latest = new WeakMap<Db, Promise<unknown>>();

  async function runAfter(before: Promise<unknown> | undefined, db: Db, inputs: Input[]) {
    await Promise.race([before, sleep(LONGEST_WAIT_MS)]);
    await nextTurn();
    if (open.get(db)?.inputs === inputs) open.delete(db);
    return run(db, inputs);
  }

  function openBatch(db: Db) {
    const inputs: Input[] = [];
    const results = runAfter(latest.get(db), db, inputs);
    // Only its end is kept, not its rows or its failure.
    latest.set(
      db,
      Promise.allSettled([results]).then(() => {}),
    );
    open.set(db, { inputs, results });
    return { inputs, results };
  }

  return async (db: Db, input: Input): Promise<Result | undefined> => {
    const { inputs, results } = open.get(db) ?? openBatch(db);
    const size = inputs.push(input);
    if (size === LARGEST_BATCH) open.delete(db);
    return (await results)[size - 1];
  };
}
