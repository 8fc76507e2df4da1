import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { PGlite } from '@electric-sql/pglite';
import { UserError } from '../../../contract/errors.ts';
import { freeBytes } from '../disk.ts';
import { theRow } from './sql.ts';

const WAL = 'pg_wal';
const SPARE_BYTES = 100e6;
/** A database has a thousand small files, and on a busy server each step of a copy waits its turn on the event loop. */
const FILES_AT_ONCE = 8;

/** A folder has no size. */
interface Entry {
  path: string;
  size: number | null;
}

/** All but the write-ahead log, each folder before what it holds. */
async function listData(root: string, folder = ''): Promise<Entry[]> {
  const listed = (await readdir(join(root, folder))).map(async (name) => {
    const path = join(folder, name);
    const entry = await stat(join(root, path)).catch(unlessGone(join(root, path)));
    if (entry?.isDirectory()) return [{ path, size: null }, ...(path === WAL ? [] : await listData(root, path))];
    return entry ? [{ path, size: entry.size }] : [];
  });
  return (await Promise.all(listed)).flat();
}

/** A dropped table's files go at any moment. */
const unlessGone = (path: string) => (error: NodeJS.ErrnoException) => {
  if (error.code !== 'ENOENT' || error.path !== path) throw error;
  return undefined;
};

/** By streams, since `copyFile` cannot be interrupted. */
async function copyEntries(entries: Entry[], from: string, to: string, signal: AbortSignal): Promise<void> {
  for (const { path, size } of entries) if (size === null) await mkdir(join(to, path));
  const waiting = entries.values();
  async function copyWaiting() {
    for (const { path, size } of waiting) {
      if (size === null) continue;
      const input = createReadStream(join(from, path), { highWaterMark: Math.min(size + 8192, 1 << 20) });
      await pipeline(input, createWriteStream(join(to, path)), { signal }).catch(unlessGone(join(from, path)));
    }
  }
  // Settled, so that after a failure nothing is still writing when the folder is removed.
  for (const outcome of await Promise.allSettled(Array.from({ length: FILES_AT_ONCE }, copyWaiting))) {
    if (outcome.status === 'rejected') throw outcome.reason;
  }
}

/** A full disk would stop the live database, so there must be room for the copy and for the backup made from it. */
async function checkRoom(folder: string): Promise<void> {
  const needed = (await listData(folder)).reduce((sum, { size }) => sum + 2 * (size ?? 0), SPARE_BYTES);
  if (freeBytes(folder) < needed) {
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
  const stop = () =>
    ask<{ last: string; label: string }>(
      'select pg_walfile_name(lsn - 1) as last, labelfile as label from pg_backup_stop(false)',
    );

  await checkRoom(from);
  await mkdir(to);
  const { first } = await ask<{ first: string }>("select pg_walfile_name(pg_backup_start('nonsul', true)) as first");
  try {
    await copyEntries(await listData(from), from, to, signal);
  } catch (error) {
    await stop();
    throw error;
  }
  const { last, label } = await stop();
  const log = (await listData(from, WAL)).filter(({ path }) => path >= join(WAL, first) && path <= join(WAL, last));
  await copyEntries(log, from, to, signal);
  await writeFile(join(to, 'backup_label'), label);
}
