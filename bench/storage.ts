import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/**
 * Lends the settings of an empty database, and removes it afterwards.
 * `adminUrl` is of a PostgreSQL user who may create databases; without it the database is embedded.
 */
export async function withStorage<Value>(
  adminUrl: string | undefined,
  use: (env: { NONSUL_DATA_DIR: string; DATABASE_URL: string }) => Promise<Value>,
): Promise<Value> {
  const administer = async (statement: string) => {
    if (!adminUrl) return;
    const client = new pg.Client(adminUrl);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  const name = `nonsul_bench_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  const folder = await mkdtemp(join(tmpdir(), 'nonsul-bench-'));
  try {
    const url = adminUrl && Object.assign(new URL(adminUrl), { pathname: `/${name}` }).href;
    return await use({ NONSUL_DATA_DIR: folder, DATABASE_URL: url ?? '' });
  } finally {
    await administer(`drop database ${name} with (force)`);
    await rm(folder, { recursive: true, force: true });
  }
}
