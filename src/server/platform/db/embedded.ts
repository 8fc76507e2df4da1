import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { drizzle } from 'drizzle-orm/pglite';
import type { FastifyBaseLogger } from 'fastify';
import { fromPglite } from 'pg-boss';
import { UserError } from '../../../contract/errors.ts';
import { imageFolderOf, renameWhenFree } from '../files.ts';
import type { BeforeMigrating, Database, Db } from './database.ts';
import { openDurablePglite } from './durable-pglite.ts';
import { lockFolder } from './folder-lock.ts';
import { fullDiskAdvice, guardAgainstFullDisk, isNearlyFull, refillReserve } from './full-disk.ts';
import { migrate, newerData } from './migrate.ts';
import { copyLive } from './physical-copy.ts';

/** The PostgreSQL inside the pinned PGlite. It cannot read another major version's files. */
const POSTGRES_MAJOR = 19;

/** Often, so that each pass is short: it runs on the event loop. */
const MAINTENANCE_INTERVAL_MS = 60_000;

/** PGlite has no autovacuum and no checkpointer, so autosaves would grow its tables and log without end. */
export async function maintain(client: PGlite): Promise<void> {
  // The counts of changed rows, read below, are otherwise published late.
  await client.exec('SELECT pg_stat_force_next_flush()');
  await client.exec('VACUUM');
  // Without statistics the planner scans whole tables, so tables that have outgrown theirs get new ones.
  const stale = await client.query<{ name: string }>(`
    SELECT oid::regclass::text AS name FROM pg_class
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace
      AND pg_stat_get_mod_since_analyze(oid) > 50 + 0.2 * reltuples`);
  for (const { name } of stale.rows) await client.exec(`ANALYZE ${name}`);
  await client.exec('CHECKPOINT');
}

const databaseFolder = (dataDir: string) => join(dataDir, 'database');

export function hasEmbedded(dataDir: string): boolean {
  try {
    return statSync(join(databaseFolder(dataDir), 'PG_VERSION'), { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw new UserError(`데이터 폴더 ${dataDir}를 읽을 수 없습니다(${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** Files that root made in another user's database would be closed to that user's server. */
export function refuseRoot(dataDir: string): void {
  if (process.getuid?.() !== 0 || !hasEmbedded(dataDir) || statSync(databaseFolder(dataDir)).uid === 0) return;
  throw new UserError(`root가 아니라 데이터 폴더 ${dataDir}를 소유한 사용자로 실행해주세요(sudo -u).`);
}

function checkMajorVersion(dataDir: string): void {
  if (!hasEmbedded(dataDir)) return;
  const major = Number(readFileSync(join(databaseFolder(dataDir), 'PG_VERSION'), 'utf8'));
  if (major > POSTGRES_MAJOR) throw newerData();
  if (major !== POSTGRES_MAJOR) {
    throw new UserError(
      `${dataDir}의 데이터는 다른 PostgreSQL 버전(${major})의 것이니, 이를 만든 nonsul로 backup한 뒤 새 폴더에 restore해주세요.`,
    );
  }
}

/** Made under another name and then moved, so that a first start cut short leaves no half-made database. */
async function createIfMissing(dataDir: string) {
  const folder = databaseFolder(dataDir);
  if (existsSync(folder)) return;
  // They belong to a database that was moved away. The new one names none of them, and would erase them all.
  const images = imageFolderOf(dataDir);
  if (existsSync(images)) await renameWhenFree(images, `${images}-old-${Date.now()}`);
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await openDurablePglite(unfinished)).close();
  await renameWhenFree(unfinished, folder);
}

async function openClient(dataDir: string, onDiskChange?: (isFull: boolean) => void): Promise<PGlite> {
  checkMajorVersion(dataDir);
  // Even opening it writes to its log.
  if (isNearlyFull(dataDir)) throw new UserError(fullDiskAdvice(dataDir));
  const folder = databaseFolder(dataDir);
  await createIfMissing(dataDir);
  const client = await openDurablePglite(folder).catch((error) => {
    throw new UserError(
      `${folder}의 데이터베이스를 열 수 없으니(${error?.message}), 손상되었다면 이 폴더를 다른 곳으로 옮긴 뒤 백업을 restore해주세요.`,
    );
  });
  guardAgainstFullDisk(client, dataDir, onDiskChange);
  return client;
}

const dbOn = (client: PGlite): Db => drizzle({ client, casing: 'snake_case' });

const workAndClose = <Result>(client: PGlite, work: (db: Db) => Promise<Result>) =>
  work(dbOn(client)).finally(() => client.close());

/** Works on the database without migrating it. The caller holds the folder's lock. */
export const withEmbedded = async <Result>(dataDir: string, work: (db: Db) => Promise<Result>) =>
  workAndClose(await openClient(dataDir), work);

/** Works on what `copyTo` made. It is thrown away after, so nothing is synced to disk. */
export const withCopy = async <Result>(folder: string, work: (db: Db) => Promise<Result>) =>
  workAndClose(await PGlite.create({ fs: new NodeFS(folder) }), work);

export interface EmbeddedDatabase extends Database {
  /** Makes a consistent copy in a new folder, while queries go on. */
  copyTo(folder: string, signal: AbortSignal): Promise<void>;
}

export async function openEmbedded(
  dataDir: string,
  log: FastifyBaseLogger,
  beforeMigrating: BeforeMigrating,
): Promise<EmbeddedDatabase> {
  const unlock = lockFolder(dataDir);
  const logDisk = (isFull: boolean) =>
    isFull ? log.error('the disk is full: nothing is saved until there is room') : log.warn('the disk has room again');
  const client = await openClient(dataDir, logDisk).catch((error) => {
    unlock();
    throw error;
  });

  // Copies take turns with maintenance, whose checkpoint would spoil them.
  let chores = Promise.resolve();
  const inTurn = (chore: () => Promise<void>) => {
    const done = chores.then(chore);
    chores = done.catch(() => {});
    return done;
  };
  async function maintainIfRoom() {
    if (isNearlyFull(dataDir)) return;
    refillReserve(dataDir);
    await maintain(client);
  }
  const timer = setInterval(() => {
    inTurn(maintainIfRoom).catch((err) => log.error({ err }, 'database maintenance failed'));
  }, MAINTENANCE_INTERVAL_MS).unref();

  const database: EmbeddedDatabase = {
    db: dbOn(client),
    queueOptions: { db: fromPglite(client), backend: 'pglite' },
    copyTo: (folder, signal) => inTurn(() => copyLive(client, databaseFolder(dataDir), folder, signal)),
    async close() {
      clearInterval(timer);
      await chores;
      await client.close();
      unlock();
    },
  };
  try {
    refillReserve(dataDir);
    await beforeMigrating(database.db);
    await migrate(database.db);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
