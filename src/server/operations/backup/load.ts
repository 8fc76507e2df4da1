import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { type Column, inPublic, listSequences, listTables, rowsOf, type Table } from './catalogue.ts';
import { BATCH_BYTES, fromText, type OnProgress } from './format.ts';
import { IMAGES, toFile } from './image-rows.ts';
import { damaged, entriesOf } from './read-file.ts';

/** The table with its columns in the file's order, if the file names exactly those columns. */
function inOrderOf(names: string[], table: Table): Table | undefined {
  const columns = [...new Set(names)].flatMap((name) => table.columns.filter((column) => column.name === name));
  return columns.length === names.length && names.length === table.columns.length ? { ...table, columns } : undefined;
}

async function insert(tx: Db, { name, columns }: Table, rows: string[]): Promise<void> {
  const names = columns.map((column) => sql.identifier(column.name));
  const valueOfColumn = (column: Column, index: number) => fromText(sql.raw(`value ->> ${index}`), column);
  await tx.execute(sql`
    insert into ${inPublic(name)} (${sql.join(names, sql`, `)}) overriding system value
    select ${sql.join(columns.map(valueOfColumn), sql`, `)}
    from jsonb_array_elements(${`[${rows.join()}]`}::text::jsonb)`);
}

/** Tables then load in any order and keep just what the file gives them. An owner may do this: it needs no superuser. */
async function withoutKeysAndTriggers(tx: Db, tables: Table[], work: () => Promise<void>): Promise<void> {
  const allKeys = await rowsOf<{ table: string; name: string; definition: string }>(
    tx,
    sql`
      select relname as table, conname as name, pg_get_constraintdef(key.oid) as definition
      from pg_constraint key join pg_class on pg_class.oid = conrelid
      where contype = 'f' and connamespace = 'public'::regnamespace`,
  );
  const keys = allKeys.filter((key) => tables.some(({ name }) => name === key.table));
  for (const { table, name } of keys)
    await tx.execute(sql`alter table ${inPublic(table)} drop constraint ${sql.identifier(name)}`);
  for (const { name } of tables) await tx.execute(sql`alter table ${inPublic(name)} disable trigger user`);
  await work();
  for (const { name } of tables) await tx.execute(sql`alter table ${inPublic(name)} enable trigger user`);
  for (const { table, name, definition } of keys) {
    await tx.execute(sql`alter table ${inPublic(table)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`);
  }
}

interface LoadOptions {
  /** For the embedded database, whose images are written there. */
  imageFolder: string | undefined;
  onProgress: OnProgress | undefined;
}

/**
 * Fills the tables that migrations have just made, up to the backup's level. `others` were there before and are left
 * alone. Gives the file's tables that no migration makes: someone added those by hand, and they are not loaded.
 */
export async function load(tx: Db, file: string, others: Set<string>, options: LoadOptions): Promise<string[]> {
  const { imageFolder, onProgress } = options;
  const tables = (await listTables(tx)).filter(({ name }) => !others.has(name));
  const sequences = (await listSequences(tx)).filter((name) => !others.has(name));
  const waiting = new Map(tables.map((table) => [table.name, table]));
  const skipped: string[] = [];
  let current: Table | undefined;
  let batch: string[] = [];
  let batchLength = 0;

  async function flush() {
    if (current && batch.length > 0) await insert(tx, current, batch);
    [batch, batchLength] = [[], 0];
  }

  async function begin(name: string, columns: string[]) {
    const table = waiting.get(name);
    current = table && inOrderOf(columns, table);
    if (table && !current) throw damaged(file, `${name} 테이블의 열이 다름`);
    // A migration may have put rows in it.
    if (waiting.delete(name)) await tx.execute(sql`truncate ${inPublic(name)}`);
    else skipped.push(name);
  }

  await withoutKeysAndTriggers(tx, tables, async () => {
    for await (const entry of entriesOf(file, onProgress)) {
      if (Array.isArray(entry)) {
        const row = JSON.stringify(imageFolder && current?.name === IMAGES ? await toFile(entry, imageFolder) : entry);
        batch.push(row);
        batchLength += row.length;
        if (batchLength >= BATCH_BYTES) await flush();
        continue;
      }
      await flush();
      if ('table' in entry) await begin(entry.table, entry.columns);
      if ('sequence' in entry && sequences.includes(entry.sequence)) {
        const { sequence, last_value, is_called } = entry;
        await tx.execute(
          sql`select setval(format('public.%I', ${sequence}::text), ${last_value}::text::bigint, ${is_called})`,
        );
      }
    }
    if (waiting.size > 0) throw damaged(file, `${[...waiting.keys()].join(', ')} 테이블이 없음`);
  });
  for (const { name } of tables) await tx.execute(sql`analyze ${inPublic(name)}`);
  return skipped;
}
