// The folder of images that an installation's daily backups share.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { listImageFiles } from '../../platform/images/files.ts';
import { namesIn } from './folder.ts';
import { EXTENSION } from './format.ts';
import { addToPool, IMAGES, IN_POOL } from './image-rows.ts';
import { readHeader, storedEntriesOf } from './read-file.ts';

export const poolNameOf = (dailyPrefix: string) => `${dailyPrefix}images`;

/** The images come first in a backup, so the rest is not read. */
async function* pooledHashesOf(file: string): AsyncGenerator<string> {
  for await (const entry of storedEntriesOf(file)) {
    if (Array.isArray(entry)) {
      if (entry[1] === IN_POOL) yield String(entry[0]);
    } else if (!('table' in entry && entry.table === IMAGES)) return;
  }
}

/** Gives the other folder's pool what the backup needs, which must be there before the backup is. */
export async function copyPooledImages(name: string, from: string, to: string, signal: AbortSignal): Promise<void> {
  const { image_pool: pool } = await readHeader(join(from, name));
  if (!pool) return;
  for await (const hash of pooledHashesOf(join(from, name))) {
    signal.throwIfAborted();
    await addToPool(hash, join(from, pool), join(to, pool));
  }
}

/** Erases the images that no backup in the folder names. While one of the days cannot be read, it erases none. */
export async function prunePool(folder: string, dailyPrefix: string): Promise<void> {
  const pool = poolNameOf(dailyPrefix);
  const named = new Set<string>();
  // Not only the daily names: someone may have renamed a day to keep it.
  for (const name of await namesIn(folder, '', EXTENSION)) {
    try {
      if ((await readHeader(join(folder, name))).image_pool !== pool) continue;
      for await (const hash of pooledHashesOf(join(folder, name))) named.add(hash);
    } catch {
      if (name.startsWith(dailyPrefix)) return;
    }
  }
  for await (const files of listImageFiles(join(folder, pool))) {
    for (const { hash, path, isWhole } of files) if (!isWhole || !named.has(hash)) await rm(path, { force: true });
  }
}
