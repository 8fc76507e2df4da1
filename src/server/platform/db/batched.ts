import type { Db } from './database.ts';

const LARGEST_BATCH = 100;

/**
 * Sends the calls made in one turn of the event loop as one statement. This adds no delay, and on a busy server
 * many calls share one round trip and commit. `run` gives a result for each input, in order.
 */
export function batched<Input, Result>(run: (db: Db, inputs: Input[]) => Promise<(Result | undefined)[]>) {
  const open = new WeakMap<Db, { inputs: Input[]; results: ReturnType<typeof run> }>();

  function openBatch(db: Db) {
    const inputs: Input[] = [];
    const results = new Promise(setImmediate).then(() => {
      if (open.get(db)?.inputs === inputs) open.delete(db);
      return run(db, inputs);
    });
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
