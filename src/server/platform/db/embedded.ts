import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import type { FastifyBaseLogger } from 'fastify';
import { fromPglite } from 'pg-boss';
import type { Database } from './database.ts';
import { openDurablePglite } from './durable-pglite.ts';
import { lockFolder } from './folder-lock.ts';
import { migrate } from './migrate.ts';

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

/** Made under another name and then moved, so that a first start cut short leaves no half-made database. */
async function createIfMissing(folder: string) {
  if (existsSync(folder)) return;
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await openDurablePglite(unfinished)).close();
  renameSync(unfinished, folder);
}

export async function openEmbedded(dataDir: string, log: FastifyBaseLogger): Promise<Database> {
  const unlock = lockFolder(dataDir);
  try {
    const folder = join(dataDir, 'database');
    await createIfMissing(folder);
    const client = await openDurablePglite(folder);
    const db = drizzle({ client, casing: 'snake_case' });
    await migrate(db);

    let maintenance = Promise.resolve();
    const timer = setInterval(() => {
      maintenance = maintain(client).catch((err) => log.error({ err }, 'database maintenance failed'));
    }, MAINTENANCE_INTERVAL_MS).unref();

    return {
      db,
      queueOptions: { db: fromPglite(client), backend: 'pglite' },
      async close() {
        clearInterval(timer);
        await maintenance;
        await client.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
