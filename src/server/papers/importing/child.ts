// The process that reads one uploaded file: it takes one task, sends one reply, and is then killed.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { UserError } from '../../../contract/errors.ts';
import type { ParserName, ParserResults, Reply, Task } from '../../platform/import-tasks.ts';
import type { parsePaperFile } from '../parse-paper-file.ts';

const PARSERS: { [Name in ParserName]: (bytes: Uint8Array, hint?: string) => Promise<ParserResults[Name]> } = {
  paper: async (bytes) => (await import('../../../importing/read-paper.ts')).readPaper(bytes),
  rubric: async (bytes, labels) =>
    (await import('../../../importing/read-rubric.ts')).readRubric(bytes, labels ? labels.split(',') : []),
  paperFile: async (bytes) => (await import('../parse-paper-file.ts')).parsePaperFile(bytes),
  roster: async (bytes, fileName) =>
    (await import('../../../importing/roster/read-roster.ts')).readRoster(bytes, fileName),
};

declare module '../../platform/import-tasks.ts' {
  interface ParserResults {
    paperFile: Awaited<ReturnType<typeof parsePaperFile>>;
  }
}

// V8's heap limit does not count buffers, and a busy parser lets no timer run, so another thread keeps watch.
// Its own deadline ends a child whose parent was killed.
const WATCHDOG = `
  const { memoryBytes, timeMs } = require('node:worker_threads').workerData;
  const end = () => process.kill(process.pid, 'SIGKILL');
  const check = () => process.memoryUsage.rss() > memoryBytes && end();
  check();
  setInterval(check, 20);
  setTimeout(end, timeMs);
  require('node:worker_threads').parentPort.postMessage('watching');
`;

const describe = (error: unknown) => (error instanceof Error && error.stack) || String(error);

async function perform({ parser, bytes, hint, limits }: Task): Promise<Reply> {
  try {
    await once(new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: limits }), 'message');
    const files: Uint8Array[] = [];
    const json = JSON.stringify(await PARSERS[parser](bytes, hint), (_key, value) =>
      value instanceof Uint8Array ? { $file: files.push(value) - 1 } : value,
    );
    return { json, files };
  } catch (error) {
    if (!(error instanceof UserError)) return { failure: describe(error) };
    return { refusal: error.message, cause: error.cause ? describe(error.cause) : undefined };
  }
}

process.on('disconnect', () => process.exit());
process.once('message', async (task: Task) => process.send?.(await perform(task)));
