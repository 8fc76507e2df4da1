// An upload waits on disk while it is read, so that its size costs no memory.
import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Config } from '../platform/config.ts';

const PREFIX = 'nonsul-scan-';
const ABANDONED_MS = 24 * 60 * 60 * 1000;

/** A server on PostgreSQL may have no data folder. */
const folderOf = ({ databaseUrl, dataDir }: Config) => (databaseUrl ? tmpdir() : dataDir);

export interface Incoming {
  path: string;
  hash: string;
}

export const removeIncoming = (path: string) => rm(path, { force: true, maxRetries: 5 });

export async function receive(config: Config, body: AsyncIterable<Uint8Array>): Promise<Incoming> {
  const path = join(folderOf(config), `${PREFIX}${randomUUID()}`);
  const hash = createHash('sha256');
  async function* hashed() {
    for await (const piece of body) {
      hash.update(piece);
      yield piece;
    }
  }
  try {
    await pipeline(hashed, createWriteStream(path, { flags: 'wx', mode: 0o600 }));
    return { path, hash: hash.digest('hex') };
  } catch (error) {
    await removeIncoming(path);
    throw error;
  }
}

/** What a crash has left. Other processes may share the folder, so only an old file is known to be that. */
export async function removeAbandoned(config: Config): Promise<void> {
  const folder = folderOf(config);
  for (const name of await readdir(folder)) {
    if (!name.startsWith(PREFIX)) continue;
    const path = join(folder, name);
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await removeIncoming(path);
  }
}
