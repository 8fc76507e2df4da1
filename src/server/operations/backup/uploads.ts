// A backup that arrives from the browser in pieces, so that none of it has to fit in memory.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../../contract/errors.ts';
import { DISK_LIMITS, freeBytes } from '../../platform/disk.ts';
import { renameWhenFree, syncFile } from '../../platform/files.ts';
import { conflict, diskFull, notFound } from '../../platform/http/errors.ts';
import { explainFailure } from './failures.ts';
import { namesIn, removeFrom } from './folder.ts';
import { nameFor } from './names.ts';
import { checkBackup, readHeader } from './read-file.ts';
import { UNFINISHED } from './write-file.ts';

const PREFIX = 'upload-';
const pathOf = (folder: string, upload: string) => join(folder, `${PREFIX}${upload}${UNFINISHED}`);

function findUpload(folder: string, upload: string): string {
  if (!existsSync(pathOf(folder, upload))) throw notFound('올리던 파일이 서버에 없습니다. 처음부터 다시 올려주세요.');
  return pathOf(folder, upload);
}

export async function beginUpload(folder: string): Promise<string> {
  const upload = randomUUID();
  await removeFrom(folder, await namesIn(folder, PREFIX, UNFINISHED));
  await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => writeFile(pathOf(folder, upload), '', { mode: 0o600 }))
    .catch(explainFailure(`백업 폴더 ${folder}에 쓸 수 없습니다`));
  return upload;
}

export async function addPiece(folder: string, upload: string, offset: number, piece: Buffer): Promise<void> {
  const path = findUpload(folder, upload);
  // It stops well before the database would, and gives back what it took.
  if (freeBytes(folder) < 5 * DISK_LIMITS.fullBytes) {
    await rm(path, { force: true });
    throw diskFull();
  }
  const file = await open(path, 'r+');
  try {
    if (offset > (await file.stat()).size)
      throw conflict('파일의 앞부분이 도착하지 않았습니다. 처음부터 다시 올려주세요.');
    await file.write(piece, 0, piece.length, offset);
  } finally {
    await file.close();
  }
}

/** Gives the backup's new name. A refusal speaks of the file by `shownName`. */
export async function finishUpload(folder: string, upload: string, shownName = '올린 파일'): Promise<string> {
  const path = findUpload(folder, upload);
  try {
    const { image_pool: pool } = await readHeader(path);
    if (pool) {
      throw new UserError(
        `이 일일 백업의 사진은 파일 옆의 ${pool} 폴더에 따로 있습니다. 파일과 그 폴더를 함께 ${folder} 폴더에 복사한 뒤 목록에서 복원해주세요.`,
      );
    }
    const createdAt = new Date((await checkBackup(path)).created_at);
    const name = nameFor('uploaded', createdAt);
    syncFile(path);
    await utimes(path, createdAt, createdAt);
    await renameWhenFree(path, join(folder, name));
    return name;
  } catch (error) {
    await rm(path, { force: true });
    throw error instanceof UserError ? new UserError(error.message.replace(path, () => shownName)) : error;
  }
}
