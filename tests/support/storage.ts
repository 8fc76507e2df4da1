// A place of its own for a server's data, on the database that the test project names.
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { fast, postgresUrl } from './machine.ts';
import { administer, copyTemplate, emptyFolder, migratedFolder, migratedPostgres, urlOf } from './templates.ts';

export const onPostgres = () => (inject('database') ?? (fast && postgresUrl && 'postgres')) === 'postgres';

/** `env` holds the settings that point a server at it. Unless `migrated`, the database has no tables yet. */
export async function createStorage(postgres = onPostgres(), { migrated = false } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'nonsul-'));
  const name = `nonsul_${randomUUID().replaceAll('-', '')}`;
  if (postgres)
    await administer(`create database ${name} template ${migrated ? await migratedPostgres() : 'template1'}`);
  else await copyTemplate(migrated ? migratedFolder() : emptyFolder(), folder);
  return {
    folder,
    env: { NONSUL_DATA_DIR: folder, DATABASE_URL: postgres ? urlOf(name) : '' },
    async remove() {
      if (postgres) await administer(`drop database ${name} with (force)`);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
