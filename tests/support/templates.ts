// Creating and migrating a database takes seconds, so each is done once and the result copied.
// A template is named after the files that shape it, so checkouts that differ can share a cache and a PostgreSQL server.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { waitForLock } from 'fs-native-extensions';
import pg from 'pg';
import { packagePath } from '../../src/server/platform/package.ts';
import { postgresUrl } from './machine.ts';

const CACHE = packagePath('node_modules', '.cache', 'nonsul-tests');

function fingerprint(files: string[]) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(packagePath(file)));
  return hash.digest('hex').slice(0, 16);
}

const PGLITE = 'node_modules/@electric-sql/pglite/package.json';
const SCHEMA = [
  PGLITE,
  'node_modules/pg-boss/package.json',
  'src/server/platform/jobs.ts',
  'migrations/meta/_journal.json',
  ...readdirSync(packagePath('migrations'))
    .filter((name) => name.endsWith('.sql'))
    .map((name) => `migrations/${name}`),
];

/** Leaves the tables and job queues, as they are before the first start fills them. */
async function migrate(env: object) {
  const { readConfig } = await import('../../src/server/platform/config.ts');
  const { startServer } = await import('../../src/server/start.ts');
  const config = readConfig({ PORT: '0', NONSUL_JUDGE: 'rules', ...env });
  await (await startServer(config, undefined, async () => [])).close();
}

async function folderTemplate(shapedBy: string[], make: (dataDir: string) => Promise<void>) {
  const folder = join(CACHE, fingerprint(shapedBy));
  await mkdir(CACHE, { recursive: true });
  // Test files that start together wait for the first one's copy.
  const lock = await open(`${folder}.lock`, 'a');
  try {
    await waitForLock(lock.fd);
    if (existsSync(folder)) return folder;
    const dataDir = await mkdtemp(`${folder}-`);
    await make(dataDir);
    await rename(join(dataDir, 'database'), folder);
    await rm(dataDir, { recursive: true });
    return folder;
  } finally {
    await lock.close();
  }
}

export const copyTemplate = async (source: Promise<string>, dataDir: string) =>
  cp(await source, join(dataDir, 'database'), { recursive: true });

export const emptyFolder = () =>
  folderTemplate([PGLITE], async (dataDir) => {
    const { openDurablePglite } = await import('../../src/server/platform/db/durable-pglite.ts');
    await (await openDurablePglite(join(dataDir, 'database'))).close();
  });

export const migratedFolder = () =>
  folderTemplate(SCHEMA, async (dataDir) => {
    await copyTemplate(emptyFolder(), dataDir);
    await migrate({ NONSUL_DATA_DIR: dataDir });
  });

export const urlOf = (database: string) => new URL(`/${database}`, postgresUrl).href;

async function withAdministrator<Result>(work: (client: pg.Client) => Promise<Result>) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  return work(client).finally(() => client.end());
}

export const administer = (statement: string) => withAdministrator((client) => client.query(statement));

/** The name of the template database. It is made under another name, so that a run cut short leaves no half-made one. */
export const migratedPostgres = () =>
  withAdministrator(async (client) => {
    const name = `nonsul_template_${fingerprint(SCHEMA)}`;
    await client.query('select pg_advisory_lock(hashtext($1))', [name]);
    if ((await client.query('select from pg_database where datname = $1', [name])).rowCount) return name;
    const unfinished = `${name}_new`;
    await client.query(`drop database if exists ${unfinished} with (force)`);
    await client.query(`create database ${unfinished}`);
    const dataDir = await mkdtemp(join(tmpdir(), 'nonsul-'));
    await migrate({ NONSUL_DATA_DIR: dataDir, DATABASE_URL: urlOf(unfinished) });
    await rm(dataDir, { recursive: true });
    await client.query(`alter database ${unfinished} rename to ${name}`);
    return name;
  });
