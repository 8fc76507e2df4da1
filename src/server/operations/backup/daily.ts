import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import { forkEntry } from '../../platform/child-process.ts';
import type { Config } from '../../platform/config.ts';
import type { Db } from '../../platform/db/database.ts';
import { theRow } from '../../platform/db/sql.ts';
import { sha256 } from '../../platform/tokens.ts';
import { rowsOf } from './catalogue.ts';
import { EXTENSION } from './format.ts';
import { backupFolder, localDay } from './names.ts';
import { UNFINISHED } from './write-file.ts';

const FIRST_LOOK_MS = 10 * 60_000;
const NEXT_LOOK_MS = 30 * 60_000;

/**
 * Names carry a mark of the database and its folder, and only its own are pruned. So neither a demo that shares the
 * backup folder, nor an empty database that has taken a lost one's place, pushes good backups out.
 */
async function prefixOf(db: Db, dataDir: string): Promise<string> {
  const query = sql`select system_identifier::text as id from pg_control_system()`;
  const { id } = theRow(await rowsOf<{ id: string }>(db, query));
  return `daily-${sha256(`${id}:${dataDir}`).slice(0, 6)}-`;
}

/** In a process of its own, since reading and compressing would hold this one's event loop. */
function backUpInChild(dataDir: string, file: string, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const child = forkEntry('backup-child', [dataDir, file], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    signal,
    killSignal: 'SIGKILL',
  });
  return new Promise((resolve, reject) => {
    let failure: unknown;
    child.on('message', (message) => (failure = message));
    child.on('error', (error) => (failure = error.message));
    child.on('close', (status, killedBy) => {
      if (status === 0) resolve();
      else reject(new Error(String(failure ?? `The backup's process ended with ${killedBy ?? status}.`)));
    });
  });
}

async function backUpIfDue(config: Config, db: Db, signal: AbortSignal): Promise<void> {
  const folder = backupFolder(config);
  const prefix = await prefixOf(db, config.dataDir);
  // By the calendar: counting 24 hours would miss days on a machine that is on only during classes.
  const today = `${prefix}${localDay(new Date())}${EXTENSION}`;
  if (existsSync(join(folder, today))) return;

  const listOwn = async (suffix: string) =>
    (await readdir(folder).catch(() => [])).filter((name) => name.startsWith(prefix) && name.endsWith(suffix));
  const remove = (names: string[]) => Promise.all(names.map((name) => rm(join(folder, name), { force: true })));
  try {
    await backUpInChild(config.dataDir, join(folder, today), signal);
  } finally {
    await remove(await listOwn(UNFINISHED));
  }
  const earlier = (await listOwn(EXTENSION)).filter((name) => name !== today);
  const newestFirst = earlier.sort().reverse();
  await remove(newestFirst.slice(config.backups.keep - 1));
}

/** Backs the embedded database up once on each day that the server runs. Returns the way to stop. */
export function startDailyBackups(config: Config, db: Db, log: FastifyBaseLogger): () => Promise<void> {
  const stopping = new AbortController();
  let looking = Promise.resolve();
  let timer = setTimeout(look, FIRST_LOOK_MS).unref();

  function look() {
    timer = setTimeout(look, NEXT_LOOK_MS).unref();
    looking = looking
      .then(() => backUpIfDue(config, db, stopping.signal))
      .catch((err) => {
        if (!stopping.signal.aborted) log.error({ err }, 'the daily backup failed, and will be tried again');
      });
  }

  return () => {
    clearTimeout(timer);
    stopping.abort();
    return looking;
  };
}
