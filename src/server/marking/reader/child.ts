// The reader's process: `child FOLDER THREADS`. It answers each probe that its parent sends with one reply.
import { constants } from 'node:os';
import type { Probe } from '../../../marking/index.ts';
import { runInBackground } from '../../platform/background-child.ts';

export type Reply = { leanings: number[] } | { loadFailure: string };

// Before the runtime starts its threads, which inherit the priority. The lowest, so that the rules go first too.
runInBackground(constants.priority.PRIORITY_LOW);

const [folder = '', threads] = process.argv.slice(2);
// Imported late, so that a platform with no build of the runtime gets a reply instead of a crash.
const loading = import('./inference.ts')
  .then(({ loadModel }) => loadModel(folder, Number(threads)))
  .catch((error: NodeJS.ErrnoException) => error.code ?? String(error.message).slice(0, 200));

process.on('message', async (probe: Probe) => {
  const read = await loading;
  const reply: Reply = typeof read === 'string' ? { loadFailure: read } : { leanings: await read(probe) };
  process.send?.(reply);
});
