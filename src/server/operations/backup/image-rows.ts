// In a backup an image is the row `[hash, base64]`, whichever database it came from. A daily backup leaves the second
// value empty and keeps the image in a folder beside it, its pool, which all the days share. Null is a lost image.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { getTableName } from 'drizzle-orm';
import { UserError } from '../../../contract/errors.ts';
import { images } from '../../platform/db/schema/images.ts';
import { imagePath, readImageFile, writeImageFile } from '../../platform/images/files.ts';
import { hashOf } from '../../platform/images/store.ts';

export const IMAGES = getTableName(images);
export const IN_POOL = '';

export type Row = (string | null)[];

/** A row of the embedded database, with its file's bytes. One lost file must not end all backups. */
export async function withFile([hash, base64]: Row, folder: string): Promise<Row> {
  return [String(hash), base64 ?? (await readImageFile(folder, String(hash)))?.toString('base64') ?? null];
}

/** Copies an image of the embedded database to a pool that lacks it. False if it is lost. */
export async function addToPool(hash: string, folder: string, pool: string): Promise<boolean> {
  if (existsSync(imagePath(pool, hash))) return true;
  const bytes = await readImageFile(folder, hash);
  if (bytes) await writeImageFile(pool, hash, bytes);
  return bytes !== undefined;
}

/** An empty file in an image's place gives it up, so that one bad sector cannot keep a whole academy from coming back. */
export async function fromPool(hash: string, pool: string): Promise<Row> {
  if (!existsSync(pool)) {
    throw new UserError(`이 일일 백업의 사진은 ${pool} 폴더에 있어야 합니다. 백업 파일과 함께 그 폴더도 복사해주세요.`);
  }
  const bytes = await readImageFile(pool, hash);
  if (bytes?.length === 0) return [hash, null];
  if (bytes && hashOf(bytes) === hash) return [hash, bytes.toString('base64')];
  throw new UserError(
    `백업의 사진 파일 ${imagePath(pool, hash)}이 없거나 손상되었습니다. 이 사진 없이 복원하려면 그 자리에 빈 파일을 두세요.`,
  );
}

/** Writes the image as a file, and gives the row for the embedded database. */
export async function toFile([hash, base64]: Row, folder: string): Promise<Row> {
  const bytes = Buffer.from(base64 ?? '', 'base64');
  // What is not the image that its name says stays in its row, and so cannot take the place of a good file.
  if (!base64 || hashOf(bytes) !== hash) return [String(hash), base64 ?? null];
  // A restore also mends a file that has gone bad.
  if ((await readImageFile(folder, hash))?.equals(bytes) === false) await rm(imagePath(folder, hash));
  await writeImageFile(folder, hash, bytes);
  return [hash, null];
}
