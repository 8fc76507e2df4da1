// Restoring, with no server running. Under PostgreSQL the academy moves there from the embedded database and back.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { backUp } from '../../src/server/operations/backup/back-up.ts';
import { restore } from '../../src/server/operations/backup/restore.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { withEmbedded } from '../../src/server/platform/db/embedded.ts';
import { MIGRATIONS, migrate, readLevel } from '../../src/server/platform/db/migrate.ts';
import { withPostgres } from '../../src/server/platform/db/postgres-session.ts';
import { startServer } from '../../src/server/start.ts';
import { TEST_SETTINGS } from '../support/app.ts';
import { contentsOf, FIXTURE, packLines, readBackup } from '../support/backups.ts';
import { postgresUrl } from '../support/machine.ts';
import { createStorage, onPostgres } from '../support/storage.ts';

const cleanUps = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

const run = async (db, ...statements: string[]) => {
  for (const statement of statements) await db.execute(sql.raw(statement));
};

/** An ordinary role's database, whose settings would change the text of times and floats. */
async function awkwardUrl(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const name = url.pathname.slice(1);
  const options = ['timezone=Asia/Kathmandu', 'datestyle=SQL,DMY', 'extra_float_digits=-3', 'bytea_output=escape'];
  await withPostgres(databaseUrl, async (db) => {
    if ((await db.execute(sql`show is_superuser`)).rows[0].is_superuser === 'off') return;
    await run(db, `create role ${name}`, `grant create on database ${name} to ${name}`);
    await run(db, `grant create on schema public to ${name}`);
    cleanUps.unshift(() => withPostgres(postgresUrl, (admin) => run(admin, `drop role ${name}`)));
    options.push(`role=${name}`);
  });
  url.searchParams.set('options', options.map((option) => `-c ${option}`).join(' '));
  return url.href;
}

async function createPlace(postgres = onPostgres()) {
  const { folder, env, remove } = await createStorage(postgres);
  cleanUps.push(remove);
  const config = readConfig({
    ...TEST_SETTINGS,
    ...env,
    DATABASE_URL: postgres ? await awkwardUrl(env.DATABASE_URL) : '',
  });
  const open = (work) => (postgres ? withPostgres(config.databaseUrl, work) : withEmbedded(folder, work));
  /** An image counts the same in its row and in its file. */
  const contents = () =>
    open(async (db) => {
      const { tables, ...rest } = await contentsOf(db);
      const { rows } = await db.execute(sql`select hash, encode(bytes, 'hex') as hex from images order by hash`);
      const inFile = (hash) => readFileSync(join(folder, 'images', hash.slice(0, 2), hash), 'hex');
      const images = rows.map(({ hash, hex }) => `${hash} ${hex ?? inFile(hash)}`);
      return { ...rest, tables: { ...tables, images: rows.length }, images };
    });
  return { config, open, contents, path: (name: string) => join(folder, name) };
}

const AWKWARD_VALUES = [
  String.raw`insert into settings values
    (E'\uFEFF"따옴표"\t\\N\u2028😀\r\n', '{"n": 12345678901234567890.10, "s": "\"\\\n", "a": [null, {}]}'),
    ('NULL', 'null'), ('', '""')`,
  "update runs set total_score = (array['0.30000000000000004', '5e-324', 'NaN', '-Infinity', '-0'])[1 + id % 5]::float8",
  "update users set created_at = '1987-05-10 02:30:00.123+09' where id = 1",
  "update submissions set snapshot_ids = '{}' where id = 1",
  'update model_use set input_tokens = 9007199254740993',
  // Longer than a batch, with every control character in it.
  `insert into settings select 'long', to_jsonb(repeat(string_agg(chr(n), ''), 16000)) from generate_series(1, 255) n`,
  "select setval('users_id_seq', 5000)",
];

let target: Awaited<ReturnType<typeof createPlace>>;
beforeAll(async () => {
  target = await createPlace();
});

test('every table arrives exactly, with its sequences, keys and triggers', async () => {
  const source = await createPlace(false);
  await restore(source.config, FIXTURE);
  await source.open((db) => run(db, ...AWKWARD_VALUES));
  const original = await source.contents();
  expect(original.images).toHaveLength(readBackup(FIXTURE).tables.photos.length + 1);
  expect(Object.keys(readBackup(FIXTURE).tables).filter((name) => !(name in original.tables))).toEqual(['tallies']);

  await backUp(source.config, source.path('there.gz'));
  await restore(target.config, source.path('there.gz'));
  expect(await target.contents()).toEqual(original);
  if (!onPostgres()) return;

  await backUp(target.config, source.path('back.gz'));
  await restore(source.config, source.path('back.gz'), { replace: true });
  expect(await source.contents()).toEqual(original);
});

describe('a file that is refused', () => {
  const bytes = readFileSync(FIXTURE);
  const [header, ...entries] = readBackup(FIXTURE).lines;
  const changed = (change) => packLines([header, ...entries.map((entry) => change(entry) ?? entry)]);
  const attempt = (config, content: Uint8Array, replace = true) => {
    writeFileSync(target.path('refused'), content);
    return restore(config, target.path('refused'), { replace });
  };

  test.each([
    ['text', Buffer.from('이름,학번\n'), '백업 파일이 아닙니다'],
    ['another gzip file', gzipSync('{"format":"other"}\n'), '백업 파일이 아닙니다'],
    ['a cut-off file', bytes.subarray(0, -3), '잘렸습니다'],
    ['no end mark', packLines([header, ...entries.slice(0, -1)]), '잘렸습니다'],
    ['a changed byte', bytes.map((byte, index) => (index === bytes.length - 2000 ? byte ^ 1 : byte)), '손상'],
    ['a lost row', packLines([header, ...entries.toSpliced(entries.findIndex(Array.isArray), 1)]), '행의 수'],
    ['a newer format', packLines([{ format: header.format, version: 2 }]), '새 버전'],
    [
      'a newer migration',
      packLines([{ ...header, migrations: [...MIGRATIONS.map(({ name }) => name), '9999_later'] }, ...entries]),
      '새 버전',
    ],
  ])('makes not even a folder: %s', async (_, content, cause) => {
    const dataDir = target.path('untouched');
    await expect(attempt(readConfig({ NONSUL_DATA_DIR: dataDir }), content)).rejects.toThrow(cause);
    expect(existsSync(dataDir)).toBe(false);
  });

  test('leaves the academy as it was, also when the load fails at its end', async () => {
    const before = await target.open(contentsOf);
    await expect(attempt(target.config, bytes, false)).rejects.toThrow('--replace');
    const withoutAuthor = changed((entry) =>
      entry[0] === '2' && entry[1] === 'student' ? entry.with(0, '999') : null,
    );
    await expect(attempt(target.config, withoutAuthor)).rejects.toThrow(/바뀐 데이터는 없습니다.*foreign key/);
    expect(await target.open(contentsOf)).toEqual(before);
  });
});

test("a backup migrates nothing, an older one is migrated, and others' tables are left alone", async () => {
  const old = await createPlace();
  await expect(backUp(old.config, old.path('none.gz'))).rejects.toThrow('학원 데이터가 없습니다');
  await old.open(async (db) => {
    await migrate(db, 1);
    await run(
      db,
      "insert into users (role, name, created_at) values ('teacher', '옛 강사', now())",
      'create table "학원 ""메모""; (1)" (note text)',
      `insert into "학원 ""메모""; (1)" values ('직접 만든 표')`,
    );
  });
  await backUp(old.config, old.path('old.gz'));
  const { lines, tables } = readBackup(old.path('old.gz'));
  expect(lines[0]).toMatchObject({ version: 1, migrations: ['0000_initial'] });
  expect(tables['학원 "메모"; (1)']).toEqual([{ note: '직접 만든 표' }]);

  const { skipped } = await restore(old.config, old.path('old.gz'), { replace: true });
  expect(skipped).toEqual(['학원 "메모"; (1)']);
  await old.open(async (db) => {
    expect(await readLevel(db)).toBe(MIGRATIONS.length);
    expect((await db.execute(sql`select name, note from users, "학원 ""메모""; (1)"`)).rows).toEqual([
      { name: '옛 강사', note: '직접 만든 표' },
    ]);
  });
});

test("a newer release's database is refused and left as it was", async () => {
  const later = "insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9999999999999)";
  const before = await target.open((db) => run(db, later).then(() => contentsOf(db)));
  await expect(startServer(target.config)).rejects.toThrow('새 버전');
  await expect(backUp(target.config, target.path('newer.gz'))).rejects.toThrow('새 버전');
  await expect(restore(target.config, FIXTURE, { replace: true })).rejects.toThrow('새 버전');
  expect(await target.open(contentsOf)).toEqual(before);
});
