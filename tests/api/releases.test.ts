// Each release left a backup in tests/fixtures/releases, which every later one must open with nothing lost.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { restore } from '../../src/server/operations/backup/restore.ts';
import { reachAcademy } from '../../src/server/operations/reach/academy.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { startServer } from '../../src/server/start.ts';
import { TEST_SETTINGS } from '../support/app.ts';
import { contentsOf, RELEASES, readBackup, whatUsersSee } from '../support/backups.ts';
import { logIn, must } from '../support/client.ts';
import { createStorage } from '../support/storage.ts';

/** Tables that a later migration dropped: counts that were worked out from the others. */
const DROPPED = ['tallies'];

const versions = readdirSync(RELEASES).flatMap((name) => name.match(/^(.+)\.jsonl\.gz$/)?.[1] ?? []);

test.each(versions)('the academy of release %s opens', async (version) => {
  const file = join(RELEASES, `${version}.jsonl.gz`);
  const { logins, places, seen } = JSON.parse(readFileSync(join(RELEASES, `${version}.json`), 'utf8'));
  const storage = await createStorage();
  onTestFinished(storage.remove);
  const config = readConfig({ ...TEST_SETTINGS, ...storage.env });
  await restore(config, file);

  // Counted before a server can add any. A migration that moves rows on purpose must say so here.
  const { tables } = await reachAcademy(config, contentsOf, undefined);
  for (const [name, rows] of Object.entries(readBackup(file).tables)) {
    if (DROPPED.includes(name)) continue;
    expect(tables[name]?.length, name).toBeGreaterThanOrEqual(rows.length);
  }

  const server = await startServer(config);
  onTestFinished(server.close);
  expect(server.firstLogins).toEqual([]);
  expect(await whatUsersSee(server.url, logins, places)).toEqual(seen);
  await must((await logIn(server.url)).post('/users', { name: '새 학생', identity_number: 'NEW' }));
});
