// A folder of images, each named by its hash. The embedded database has one, and so have its daily backups.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { renameWhenFree, syncFolder } from '../files.ts';

export const isHash = (text: string) => /^[0-9a-f]{64}$/.test(text);

/** In 256 folders, since one on a FAT32 drive holds only about 10,000 names of this length. */
export function imagePath(folder: string, hash: string): string {
  if (!isHash(hash)) throw new Error('Not the hash of an image');
  return join(folder, hash.slice(0, 2), hash);
}

const ifMissing =
  <Value>(value: Value) =>
  (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return value;
  };

export const readImageFile = (folder: string, hash: string) =>
  readFile(imagePath(folder, hash)).catch(ifMissing(undefined));

/** The file gets its name only once all of it is on disk, so one that has its name is whole. */
export async function writeImageFile(folder: string, hash: string, bytes: Uint8Array): Promise<void> {
  const path = imagePath(folder, hash);
  if (await mkdir(dirname(path), { recursive: true, mode: 0o700 })) [dirname(folder), folder].forEach(syncFolder);
  if (!existsSync(path)) {
    const unfinished = `${path}.${randomUUID()}.partial`;
    await writeFile(unfinished, bytes, { mode: 0o600, flush: true })
      .then(() => renameWhenFree(unfinished, path))
      .finally(() => rm(unfinished, { force: true }));
  }
  syncFolder(dirname(path));
}

export interface ImageFile {
  hash: string;
  path: string;
  /** False while it is being written, and if that was cut short. */
  isWhole: boolean;
}

/** One subfolder's files at a time. Whatever else someone has put there is left out. */
export async function* listImageFiles(folder: string): AsyncGenerator<ImageFile[]> {
  for (const part of await readdir(folder).catch(ifMissing([]))) {
    if (!/^[0-9a-f]{2}$/.test(part)) continue;
    yield (await readdir(join(folder, part)))
      .map((name) => ({ hash: name.slice(0, 64), path: join(folder, part, name), isWhole: isHash(name) }))
      .filter(({ hash }) => isHash(hash));
  }
}
