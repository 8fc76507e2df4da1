// Making files durable, in the ways that Windows allows too.

import { closeSync, fsyncSync, openSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const isWindows = process.platform === 'win32';

function sync(path: string, flags: string): void {
  const handle = openSync(path, flags);
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Windows flushes only a file that is open for writing. */
export const syncFile = (path: string) => sync(path, 'r+');

/** Windows cannot flush a folder, and NTFS journals its entries anyway. */
export function syncFolder(path: string): void {
  if (!isWindows) sync(path, 'r');
}

const RENAME_TRIES = 50;

/** On Windows a virus scanner holds what was just written open for a moment, which forbids renaming it. */
export async function renameWhenFree(from: string, to: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await rename(from, to);
    } catch (error) {
      const isHeld = isWindows && ['EPERM', 'EACCES', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '');
      if (!isHeld || tries === RENAME_TRIES) throw error;
      await sleep(200);
    }
  }
}

export const imageFolderOf = (dataDir: string) => join(dataDir, 'images');
