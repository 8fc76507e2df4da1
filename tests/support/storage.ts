// An empty place for a server's data, on the database that the test project names.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { inject } from 'vitest';
import manifest from '../../package.json';
import { openDurablePglite } from '../../src/server/platform/db/durable-pglite.ts';
import { postgresUrl } from './machine.ts';

/** NONSUL_TEST_FAST moves the browser and command tests to PostgreSQL, where a server starts sooner. */
export const onPostgres = () => (inject('database') ?? (process.env.NONSUL_TEST_FAST && 'postgres')) === 'postgres';

async function administer(statement: string) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Creating an embedded database takes seconds, so an empty one is made once and copied. */
async function emptyEmbeddedDatabase() {
  const cache = fileURLToPath(new URL('../../node_modules/.cache/', import.meta.url));
  const template = join(cache, `empty-pglite-${manifest.dependencies['@electric-sql/pglite']}`);
  if (existsSync(template)) return template;
  await mkdir(cache, { recursive: true });
  const fresh = await mkdtemp(`${template}-`);
  await (await openDurablePglite(fresh)).close();
  // Another test file may have got there first.
  await rename(fresh, template).catch(() => rm(fresh, { recursive: true }));
  return template;
}

/** `env` holds the settings that point a server at it. */
export async function createStorage(postgres = onPostgres()) {
  const folder = await mkdtemp(join(tmpdir(), 'nonsul-'));
  const name = `nonsul_${randomUUID().replaceAll('-', '')}`;
  if (postgres) await administer(`create database ${name}`);
  else await cp(await emptyEmbeddedDatabase(), join(folder, 'database'), { recursive: true });
  return {
    folder,
    env: { NONSUL_DATA_DIR: folder, DATABASE_URL: postgres ? new URL(`/${name}`, postgresUrl).href : '' },
    async remove() {
      if (postgres) await administer(`drop database ${name} with (force)`);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
