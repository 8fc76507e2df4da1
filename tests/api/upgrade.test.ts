// A database that an older release left, opened by this one.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { openAcademy } from '../../src/server/operations/open-academy.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { withEmbedded } from '../../src/server/platform/db/embedded.ts';
import { migrate } from '../../src/server/platform/db/migrate.ts';
import {
  explainConnectFailure,
  refuseTransactionPooler,
  withPostgres,
} from '../../src/server/platform/db/postgres-session.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { readBackup } from '../support/backups.ts';
import { createStorage } from '../support/storage.ts';

const FIRST_RELEASE_LEVEL = 3;

test('is backed up before it is migrated, and is not migrated without that backup', async () => {
  const storage = await createStorage();
  onTestFinished(storage.remove);
  const config = readConfig(storage.env);
  const asOlderRelease = async (db) => {
    await migrate(db, FIRST_RELEASE_LEVEL);
    await db.execute(sql`insert into users (role, name, created_at) values ('teacher', '박강사', now())`);
  };
  await (config.databaseUrl
    ? withPostgres(config.databaseUrl, asOlderRelease)
    : withEmbedded(config.dataDir, asOlderRelease));
  const open = async () => (await openAcademy(config, createLog('silent'))).close();
  const folder = join(storage.folder, 'backups');

  writeFileSync(folder, 'a file where the folder should be');
  await expect(open()).rejects.toThrow('데이터는 그대로입니다');
  rmSync(folder);
  await open();
  await open();
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^before-upgrade-/)]);
  const { lines, tables } = readBackup(join(folder, readdirSync(folder)[0]));
  expect(lines[0].migrations).toHaveLength(FIRST_RELEASE_LEVEL);
  expect(tables.users).toMatchObject([{ name: '박강사' }]);
});

test("a hosted database's transaction pooler is refused by its address, and its certificate explained", () => {
  const refusal = (host: string, port = 5432) => expect(() => refuseTransactionPooler({ host, port }));
  refusal('ep-example-123456-pooler.us-east-2.aws.neon.tech').toThrow('풀러');
  refusal('aws-0-example.pooler.supabase.com', 6543).toThrow('풀러');
  refusal('aws-0-example.pooler.supabase.com').not.toThrow();
  refusal('localhost', 6543).not.toThrow();
  const advice = (code: string) => explainConnectFailure(Object.assign(new Error('failed'), { code })).message;
  expect(advice('SELF_SIGNED_CERT_IN_CHAIN')).toContain('sslrootcert');
  expect(advice('ECONNREFUSED')).not.toContain('sslrootcert');
});
