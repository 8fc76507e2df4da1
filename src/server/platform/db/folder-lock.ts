import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock, waitForLock } from 'fs-native-extensions';
import { UserError } from '../../../contract/errors.ts';

// Two processes on one embedded database lose acknowledged rows. This is the operating system's own file lock,
// which ends with its process, so even `kill -9` leaves nothing stale.

type Unlock = () => void;

export const folderInUse = (folder: string) =>
  new UserError(`데이터 폴더 ${folder}는 이미 다른 nonsul 프로세스가 사용하고 있습니다.`);

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Windows refuses to lock a file that is open only for appending.
    return openSync(join(folder, 'lock'), 'a+');
  } catch (error) {
    throw new UserError(`데이터 폴더 ${folder}에 쓸 수 없습니다(${(error as NodeJS.ErrnoException).code}).`);
  }
}

export function tryLockFolder(folder: string): Unlock | undefined {
  const file = openLockFile(folder);
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  return undefined;
}

export function lockFolder(folder: string): Unlock {
  const unlock = tryLockFolder(folder);
  if (!unlock) throw folderInUse(folder);
  return unlock;
}

/** For a folder that others ask `isLocked` about, which holds its lock for an instant. */
export async function waitToLockFolder(folder: string): Promise<Unlock> {
  const file = openLockFile(folder);
  await waitForLock(file);
  return () => closeSync(file);
}

export function isLocked(folder: string): boolean {
  let file: number;
  try {
    file = openSync(join(folder, 'lock'), 'r');
  } catch {
    return false;
  }
  try {
    return !tryLock(file, { shared: true });
  } finally {
    closeSync(file);
  }
}
