import { availableParallelism, homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Environment, settingsReader } from './settings-reader.ts';

export interface ReaderSettings {
  /** Holds the model's files. It may be read-only if they are already there. */
  folder: string;
  mirror: string;
  threads: number;
}

/** Of the reader's model. Each has its own folder in the cache. */
export const READER_REVISION = 'fcdab600285a1a9288ed2b08a38e2499bb9cca79';

const MOST_THREADS_BY_DEFAULT = 4;

function userCache(env: Environment): string {
  if (process.platform === 'win32') return env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

export function readReaderSettings(env: Environment): ReaderSettings {
  const setting = settingsReader(env);
  return {
    folder: resolve(
      setting.text('NONSUL_MODEL_DIR') ?? join(userCache(env), 'nonsul', `reader-${READER_REVISION.slice(0, 8)}`),
    ),
    mirror: setting.webAddress('NONSUL_MODEL_MIRROR') ?? 'https://huggingface.co',
    threads:
      setting.integer('NONSUL_READER_THREADS', 1, 64) ?? Math.min(MOST_THREADS_BY_DEFAULT, availableParallelism()),
  };
}
