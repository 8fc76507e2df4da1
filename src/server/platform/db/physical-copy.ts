import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, stat, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { PGlite } from '@electric-sql/pglite';
import { UserError } from '../../../contract/errors.ts';
import { theRow } from './sql.ts';

const WAL = 'pg_wal';
const SPARE_BYTES = 100e6;

/** All but the write-ahead log, each folder before what it holds. */
async function listData(root: string, folder = ''): Promise<{ path: string; size: number | null }[]> {
  const found = [];
  for (const name of await readdir(join(root, folder))) {
    const path = join(folder, name);
    // A dropped table's files go at any moment.
    const entry = await stat(join(root, path)).catch(() => null);
    if (entry?.isFile()) found.push({ path, size: entry.size });
    if (entry?.isDirectory()) found.push({ path, size: null }, ...(path === WAL ? [] : await listData(root, path)));
  }
  return found;
}

/** A full disk would stop the live database, so there must be room for the copy and for the backup made from it. */
async function checkRoom(folder: string): Promise<void> {
  const needed = (await listData(folder)).reduce((sum, { size }) => sum + 2 * (size ?? 0), SPARE_BYTES);
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < needed) {
    throw new UserError(`백업하려면 ${folder}가 있는 디스크에 빈 공간이 ${Math.ceil(needed / 1e6)}MB 필요합니다.`);
  }
}

/**
 * Copies a database that is in use, by PostgreSQL's own low-level backup: the files as they come, then the log that
 * was written meanwhile, which the copy replays when it is opened. No checkpoint may run until this ends, since it
 * would recycle that log. A copy that lacks any of it refuses to open.
 */
export async function copyLive(client: PGlite, from: string, to: string, signal: AbortSignal): Promise<void> {
  const ask = async <Row>(query: string) => theRow((await client.query<Row>(query)).rows);
  // Streams, since `copyFile` cannot be interrupted.
  const copyFile = (path: string) =>
    pipeline(createReadStream(join(from, path), { highWaterMark: 1 << 20 }), createWriteStream(join(to, path)), {
      signal,
    });
  const stop = () =>
    ask<{ last: string; label: string }>(
      'select pg_walfile_name(lsn - 1) as last, labelfile as label from pg_backup_stop(false)',
    );

  await checkRoom(from);
  await mkdir(to);
  const { first } = await ask<{ first: string }>("select pg_walfile_name(pg_backup_start('nonsul', true)) as first");
  try {
    for (const { path, size } of await listData(from)) {
      if (size === null) await mkdir(join(to, path));
      else {
        await copyFile(path).catch((error: NodeJS.ErrnoException) => {
          if (error.code !== 'ENOENT' || error.path !== join(from, path)) throw error;
        });
      }
    }
  } catch (error) {
    await stop();
    throw error;
  }
  const { last, label } = await stop();
  for (const name of await readdir(join(from, WAL))) {
    if (name >= first && name <= last) await copyFile(join(WAL, name));
  }
  await writeFile(join(to, 'backup_label'), label);
}
