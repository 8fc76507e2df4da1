// The yardstick for the exam: a Fastify route that does one upsert, and one that reads one row. Tells its parent its address.
import { join } from 'node:path';
import Fastify from 'fastify';
import pg from 'pg';
import { openDurablePglite } from '../../src/server/platform/db/durable-pglite.ts';

const { DATABASE_URL, NONSUL_DATA_DIR = '' } = process.env;
const UPSERT = `insert into bare_drafts values ($1, $2, 1)
  on conflict (id) do update set content = excluded.content, version = bare_drafts.version + 1 returning version`;

async function open(): Promise<(text: string, values?: unknown[], name?: string) => Promise<{ rows: unknown[] }>> {
  if (DATABASE_URL) {
    const pool = new pg.Pool({ connectionString: DATABASE_URL });
    return (text, values = [], name) => pool.query({ text, values, ...(name && { name }) });
  }
  const client = await openDurablePglite(join(NONSUL_DATA_DIR, 'bare'));
  return (text, values) => client.query(text, values);
}

const query = await open();
await query(
  'create table if not exists bare_drafts (id integer primary key, content text not null, version integer not null)',
);

const app = Fastify();
app.put<{ Params: { id: string }; Body: { content: string } }>('/api/v1/drafts/:id', async ({ params, body }) => {
  // Prepared, as the product's statements are.
  const { rows } = await query(UPSERT, [params.id, body.content], 'upsert');
  return rows[0];
});
app.get<{ Params: { id: string } }>('/api/v1/drafts/:id', async ({ params }) => {
  const { rows } = await query('select version from bare_drafts where id = $1', [params.id], 'read');
  return rows[0] ?? {};
});
process.on('disconnect', () => process.exit());
process.send?.(await app.listen({ host: '127.0.0.1', port: 0 }));
