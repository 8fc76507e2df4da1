// Creating and migrating an embedded database takes seconds, so each is done once and the result copied.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { waitForLock } from 'fs-native-extensions';
import { openDurablePglite } from '../../src/server/platform/db/durable-pglite.ts';
import { packagePath } from '../../src/server/platform/package.ts';

const CACHE = packagePath('node_modules', '.cache', 'nonsul-tests');

/** A database folder, made again whenever one of the files that shape it has changed. */
async function template(shapedBy: string[], make: (dataDir: string) => Promise<void>) {
  const hash = createHash('sha256');
  for (const file of shapedBy) hash.update(readFileSync(packagePath(file)));
  const folder = join(CACHE, hash.digest('hex').slice(0, 16));
  await mkdir(CACHE, { recursive: true });
  // Test files that start together wait for the first one's copy.
  const lock = await open(`${folder}.lock`, 'a');
  try {
    await waitForLock(lock.fd);
    if (existsSync(folder)) return folder;
    const dataDir = await mkdtemp(`${folder}-`);
    await make(dataDir);
    await rename(join(dataDir, 'database'), folder);
    await rm(dataDir, { recursive: true });
    return folder;
  } finally {
    await lock.close();
  }
}

export const copyTemplate = async (source: Promise<string>, dataDir: string) =>
  cp(await source, join(dataDir, 'database'), { recursive: true });

export const emptyDatabase = () =>
  template(['package-lock.json'], async (dataDir) => (await openDurablePglite(join(dataDir, 'database'))).close());

/** With the tables and job queues, and still before its first start. */
export function migratedDatabase() {
  const migrations = readdirSync(packagePath('migrations')).filter((name) => name.endsWith('.sql'));
  const shapedBy = [
    'package-lock.json',
    'src/server/platform/jobs.ts',
    ...migrations.map((name) => `migrations/${name}`),
  ];
  return template(shapedBy, async (dataDir) => {
    const { readConfig } = await import('../../src/server/platform/config.ts');
    const { startServer } = await import('../../src/server/start.ts');
    await copyTemplate(emptyDatabase(), dataDir);
    const config = readConfig({ PORT: '0', NONSUL_JUDGE: 'rules', NONSUL_DATA_DIR: dataDir });
    await (await startServer(config, undefined, async () => [])).close();
  });
}
