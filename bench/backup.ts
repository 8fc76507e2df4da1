// How long a backup holds the server's event loop, on an embedded database full of photos:
// `npx tsx bench/backup.ts [MEGABYTES]`, after `npm run build`.
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sql } from 'drizzle-orm';
import { readConfig } from '../src/server/platform/config.ts';
import { hashOf } from '../src/server/platform/images/store.ts';
import { packagePath } from '../src/server/platform/package.ts';
import { startServer } from '../src/server/start.ts';

const PHOTO_BYTES = 300_000;
const megabytes = Number(process.argv[2] ?? 300);
const folder = mkdtempSync(join(tmpdir(), 'nonsul-bench-'));
const [dataDir, file] = [join(folder, 'data'), join(folder, 'backup.jsonl.gz')];

const nonsul = (...args: string[]) =>
  promisify(execFile)(process.execPath, [packagePath('bin', 'nonsul.js'), ...args], { env: {} });

const server = await startServer(readConfig({ PORT: '0', NONSUL_DATA_DIR: dataDir, NONSUL_JUDGE: 'rules' }));
const { db, images } = server.ctx;

/** Commits twenty writes a second meanwhile. */
async function report(label: string, work: Promise<unknown>) {
  const delay = monitorEventLoopDelay({ resolution: 5 });
  const began = performance.now();
  const ended = work.then(() => true);
  delay.enable();
  do await db.execute(sql`update users set name = md5(random()::text)`);
  while (!(await Promise.race([ended, sleep(50)])));
  delay.disable();
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`${label}: ${seconds} s, longest stall ${Math.round(delay.max / 1e6)} ms`);
}

try {
  for (let stored = 0; stored < megabytes * 1e6; stored += PHOTO_BYTES) {
    const bytes = randomBytes(PHOTO_BYTES);
    await images.transaction([bytes], (tx) =>
      tx.execute(sql`
        insert into photos (student_id, question_id, image_hash, width, height, created_at)
        values (2, 1, ${hashOf(bytes)}, 1500, 2000, now())`),
    );
  }
  await db.execute(sql`vacuum analyze`);
  await db.execute(sql`checkpoint`);
  await report('No backup', sleep(15_000));
  await report(`Backup of ${megabytes} MB of photos`, nonsul('backup', file, '--data-dir', dataDir));
  console.log(`File: ${Math.round(statSync(file).size / 1e6)} MB`);
  const began = performance.now();
  await nonsul('restore', file, '--data-dir', join(folder, 'restored'));
  console.log(`Restore: ${((performance.now() - began) / 1000).toFixed(1)} s`);
} finally {
  await server.close();
  rmSync(folder, { recursive: true });
}
