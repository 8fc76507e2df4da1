// The process that reads one uploaded file: it takes one task, sends one reply, and is then killed.
import { UserError } from '../../../contract/errors.ts';
import type { ParserName, ParserResults, Reply, Task } from '../../platform/import-tasks.ts';
import { startWatchdog } from '../../platform/watchdog.ts';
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

const describe = (error: unknown) => (error instanceof Error && error.stack) || String(error);

async function perform({ parser, bytes, hint, limits }: Task): Promise<Reply> {
  try {
    await startWatchdog(limits);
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
