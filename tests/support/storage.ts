// An empty place for a server's data, on the database that the test project names.
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';
import { postgresUrl } from './machine.ts';
import { copyTemplate, emptyDatabase } from './templates.ts';

/** NONSUL_TEST_FAST moves the browser and command tests to PostgreSQL, where a server starts sooner. */
export const onPostgres = () => (inject('database') ?? (process.env.NONSUL_TEST_FAST && 'postgres')) === 'postgres';

async function administer(statement: string) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** `env` holds the settings that point a server at it. */
export async function createStorage(postgres = onPostgres(), embeddedTemplate = emptyDatabase) {
  const folder = await mkdtemp(join(tmpdir(), 'nonsul-'));
  const name = `nonsul_${randomUUID().replaceAll('-', '')}`;
  if (postgres) await administer(`create database ${name}`);
  else await copyTemplate(embeddedTemplate(), folder);
  return {
    folder,
    env: { NONSUL_DATA_DIR: folder, DATABASE_URL: postgres ? new URL(`/${name}`, postgresUrl).href : '' },
    async remove() {
      if (postgres) await administer(`drop database ${name} with (force)`);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
