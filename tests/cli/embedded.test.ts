// The embedded database's safeguards. Its folder lock is tested with real processes, in serve.test.ts.
import { fsyncSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/pglite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { openDurablePglite } from '../../src/server/platform/db/durable-pglite.ts';
import { maintain } from '../../src/server/platform/db/embedded.ts';
import { createStorage } from '../support/storage.ts';

// The real fsync still runs: it is only counted.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

let storage: Awaited<ReturnType<typeof createStorage>>;
let client: Awaited<ReturnType<typeof openDurablePglite>>;

beforeAll(async () => {
  storage = await createStorage(false);
  client = await openDurablePglite(join(storage.folder, 'database'));
});
afterAll(async () => {
  await client?.close();
  await storage?.remove();
});

const valueOfQuery = async (query) => Object.values((await client.query(query)).rows[0])[0];

test('every commit calls fsync', async () => {
  await client.exec('create table commits (n int)');
  for (const n of [1, 2, 3]) {
    await client.transaction(async (tx) => {
      await tx.query('insert into commits values ($1)', [n]);
      vi.mocked(fsyncSync).mockClear();
    });
    expect(fsyncSync).toHaveReturned();
  }
});

test('maintenance keeps a table from growing under repeated updates', async () => {
  await client.exec('create table drafts as select generate_series(1, 20) as id, null::text as content');
  async function sizeAfterSaves() {
    // Long and incompressible, as an essay is, so that it is stored out of line.
    const essay = "(select string_agg(md5(random()::text), '') from generate_series(1, 200))";
    for (let save = 0; save < 10; save++) await client.query(`update drafts set content = ${essay}`);
    return Number(await valueOfQuery("select pg_total_relation_size('drafts')"));
  }
  const oneRound = await sizeAfterSaves();
  for (let round = 0; round < 4; round++) {
    await maintain(client);
    expect(await sizeAfterSaves()).toBeLessThan(1.5 * oneRound);
  }
  await sizeAfterSaves();
  expect(await sizeAfterSaves()).toBeGreaterThan(2 * oneRound);
});

test('maintenance gives a table statistics, and renews them once it has grown', async () => {
  const kinds = () => valueOfQuery("select max(n_distinct) from pg_stats where tablename = 'answers'");
  await client.exec('create table answers (kind int)');
  await client.query('insert into answers select n % 3 from generate_series(1, 1000) n');
  expect(await kinds()).toBeNull();
  await maintain(client);
  expect(await kinds()).toBe(3);

  await client.query('insert into answers select n % 7 from generate_series(1, 2000) n');
  await maintain(client);
  expect(await kinds()).toBe(7);
});

test('using the database inside a transaction fails rather than hangs', async () => {
  const db = drizzle({ client });
  const refusal = { message: expect.stringContaining('inside a transaction') };
  await expect(db.transaction(async () => await db.execute(sql`select 1`))).rejects.toMatchObject({ cause: refusal });
  await expect(db.transaction(() => db.transaction(async () => {}))).rejects.toMatchObject(refusal);
  expect(await valueOfQuery('select 1')).toBe(1);
});
