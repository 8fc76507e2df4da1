// The reader's process: `child FOLDER THREADS`. It answers each pair that its parent sends with one reply.
import { constants, getPriority, setPriority } from 'node:os';
import type { Pair, Reading } from '../../marking/index.ts';

export type Reply = { reading: Reading } | { loadFailure: string };

// The channel closes however the parent ends, even by kill -9.
process.on('disconnect', () => process.exit());

try {
  // Set before the runtime starts its threads, which inherit it.
  setPriority(Math.max(constants.priority.PRIORITY_BELOW_NORMAL, getPriority()));
} catch {
  // Some sandboxes forbid it, and marking matters more.
}

const [folder = '', threads] = process.argv.slice(2);
// Imported late, so that a platform with no build of the runtime gets a reply instead of a crash.
const loading = import('./inference.ts')
  .then(({ loadModel }) => loadModel(folder, Number(threads)))
  .catch((error: NodeJS.ErrnoException) => error.code ?? String(error.message).slice(0, 200));

process.on('message', async (pair: Pair) => {
  const read = await loading;
  const reply: Reply = typeof read === 'string' ? { loadFailure: read } : { reading: await read(pair) };
  process.send?.(reply);
});
