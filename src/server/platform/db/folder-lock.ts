import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { UserError } from '../../../contract/errors.ts';

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(join(folder, 'lock'), 'a');
  } catch (error) {
    throw new UserError(`데이터 폴더 ${folder}에 쓸 수 없습니다(${(error as NodeJS.ErrnoException).code}).`);
  }
}

/**
 * Two processes on one embedded database lose acknowledged rows. This is the operating system's own file lock,
 * which ends with its process, so even `kill -9` leaves nothing stale. Returns the way to release it.
 */
export function lockFolder(folder: string): () => void {
  const file = openLockFile(folder);
  if (!tryLock(file)) {
    closeSync(file);
    throw new UserError(`데이터 폴더 ${folder}는 이미 다른 nonsul 프로세스가 사용하고 있습니다.`);
  }
  return () => closeSync(file);
}
