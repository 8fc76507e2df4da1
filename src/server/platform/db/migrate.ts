import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { UserError } from '../../../contract/errors.ts';
import { packagePath, VERSION } from '../package.ts';
import { completeQuestions } from './complete-questions.ts';
import type { Db } from './database.ts';

const migrationsFolder = packagePath('migrations');
const journal: { entries: { tag: string }[] } = JSON.parse(
  readFileSync(packagePath('migrations', 'meta', '_journal.json'), 'utf8'),
);

/** This release's migrations, oldest first. A database's level is how many of them it has had. */
export const MIGRATIONS = readMigrationFiles({ migrationsFolder }).map((migration, index) => ({
  ...migration,
  name: journal.entries[index]?.tag ?? '',
}));

/** What a migration does beyond its SQL. */
const CODE_STEPS: Record<string, (tx: Db) => Promise<void>> = { '0003_key_points': completeQuestions };

export const newerData = () =>
  new UserError(
    `이 데이터는 지금의 nonsul(${VERSION})보다 새 버전에서 만든 것이니 nonsul을 업데이트한 뒤에 열어주세요.`,
  );

/** Changes nothing, and refuses a database that has had a migration which this release does not know. */
export async function readLevel(db: Db): Promise<number> {
  const ledger = await db.execute(sql`select 1 where to_regclass('drizzle.__drizzle_migrations') is not null`);
  if (ledger.rows.length === 0) return 0;
  // Told apart by their time stamps, as Drizzle does: a checkout's line ends can change their hashes.
  const { rows } = await db.execute<{ stamp: string }>(
    sql`select created_at::text as stamp from drizzle.__drizzle_migrations order by created_at`,
  );
  if (rows.some(({ stamp }, index) => Number(stamp) !== MIGRATIONS[index]?.folderMillis)) throw newerData();
  return rows.length;
}

/** All or nothing. It keeps Drizzle's ledger, but unlike Drizzle's migrator can stop at an old backup's level. */
export function migrate(db: Db, level = MIGRATIONS.length): Promise<void> {
  return db.transaction(async (tx) => {
    const current = await readLevel(tx);
    if (current === 0) {
      await tx.execute(sql`create schema if not exists drizzle`);
      await tx.execute(sql`
        create table if not exists drizzle.__drizzle_migrations
          (id serial primary key, hash text not null, created_at bigint)`);
    }
    for (const migration of MIGRATIONS.slice(current, level)) {
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await CODE_STEPS[migration.name]?.(tx);
      await tx.execute(sql`
        insert into drizzle.__drizzle_migrations (hash, created_at)
        values (${migration.hash}, ${migration.folderMillis})`);
    }
  });
}
