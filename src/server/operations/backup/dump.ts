import { basename } from 'node:path';
import { getTableName, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { MIGRATIONS, readLevel } from '../../platform/db/migrate.ts';
import { workers } from '../../platform/db/schema/workers.ts';
import { theRow } from '../../platform/db/sql.ts';
import { VERSION } from '../../platform/package.ts';
import { inPublic, listSequences, listTables, rowsOf, type Table } from './catalogue.ts';
import { BATCH_BYTES, FORMAT, FORMAT_VERSION, line, type OnProgress, toText } from './format.ts';
import { addToPool, IMAGES, IN_POOL, type Row, withFile } from './image-rows.ts';

const MOST_ROWS = 500;

/** Its rows stay out, as jobs do. A worker that saw them would leave the unfinished runs to those workers. */
const LIVE_PROCESSES = getTableName(workers);

/** Only for progress: an image in a file adds nothing to its table's size. */
const USUAL_IMAGE_BYTES = 300_000;

export interface DumpOptions {
  /** Where the embedded database keeps its images. */
  imageFolder: string;
  /** Images go to this folder instead of into the backup, unless they are there already. */
  pool?: string | undefined;
  onProgress?: OnProgress | undefined;
}

/** Each row as a line of JSON. Batches grow as far as the longest row so far allows, so photos come a few at a time. */
async function* batchesOf(tx: Db, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = sql.join(columns.map(toText), sql`, `);
  await tx.execute(sql`
    declare dump no scroll cursor for select to_json(array[${values}]::text[])::text as row from only ${inPublic(name)}`);
  const mostRows = columns.some(({ type }) => type === 'bytea') ? 16 : MOST_ROWS;
  for (let count = 1, longest = 1; ; ) {
    const rows = (await rowsOf<{ row: string }>(tx, sql.raw(`fetch ${count} from dump`))).map(({ row }) => row);
    if (rows.length === 0) break;
    yield rows;
    longest = Math.max(longest, ...rows.map((row) => row.length));
    count = Math.min(2 * count, mostRows, Math.ceil(BATCH_BYTES / longest));
  }
  await tx.execute(sql`close dump`);
}

async function measure(tx: Db, table: Table) {
  if (table.name === LIVE_PROCESSES) return { ...table, rows: 0, bytes: 0 };
  const query = sql`
    select count(*)::float8 as rows, pg_table_size(format('public.%I', ${table.name}::text))::float8 as bytes
    from only ${inPublic(table.name)}`;
  const { rows, bytes } = theRow(await rowsOf<{ rows: number; bytes: number }>(tx, query));
  return { ...table, rows, bytes: table.name === IMAGES ? rows * USUAL_IMAGE_BYTES : bytes };
}

async function imageLine(row: Row, { imageFolder, pool }: DumpOptions): Promise<string> {
  if (!pool || row[1] !== null) return line(await withFile(row, imageFolder));
  const hash = String(row[0]);
  return line([hash, (await addToPool(hash, imageFolder, pool)) ? IN_POOL : null]);
}

/** The text of a backup. The transaction must see one snapshot throughout. */
export async function* dump(tx: Db, options: DumpOptions): AsyncGenerator<string> {
  const { pool, onProgress } = options;
  const migrations = MIGRATIONS.slice(0, await readLevel(tx)).map(({ name }) => name);
  // Counting also locks each table, so that no migration changes one before its turn.
  const tables = [];
  for (const table of await listTables(tx)) tables.push(await measure(tx, table));
  tables.sort((a, b) => Number(b.name === IMAGES) - Number(a.name === IMAGES));
  const totalBytes = tables.reduce((sum, { rows, bytes }) => sum + (rows && bytes), 0);

  const created_at = new Date().toISOString();
  const image_pool = pool && tables.some(({ name, rows }) => name === IMAGES && rows > 0) ? basename(pool) : undefined;
  yield line({ format: FORMAT, version: FORMAT_VERSION, release: VERSION, created_at, migrations, image_pool });
  let doneBytes = 0;
  for (const table of tables) {
    yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });
    if (table.rows === 0) continue;
    for await (const rows of batchesOf(tx, table)) {
      if (table.name === IMAGES) for (const row of rows) yield await imageLine(JSON.parse(row), options);
      else yield `${rows.join('\n')}\n`;
      doneBytes += (table.bytes * rows.length) / table.rows;
      onProgress?.(doneBytes / totalBytes);
    }
  }
  // Sequences are outside the snapshot, but only ever ahead of it.
  for (const sequence of await listSequences(tx)) {
    const query = sql`select last_value::text, is_called from ${inPublic(sequence)}`;
    yield line({ sequence, ...theRow(await rowsOf<{ last_value: string; is_called: boolean }>(tx, query)) });
  }
  yield line({ total_rows: tables.reduce((sum, { rows }) => sum + rows, 0) });
}
