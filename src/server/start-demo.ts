import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError } from '../contract/errors.ts';
import { fillDemo } from './operations/demo/fill.ts';
import { type FirstLogin, runFirstStart } from './operations/setup/first-start.ts';
import type { Config } from './platform/config.ts';
import type { Context } from './platform/context.ts';
import { type RunningServer, startServer } from './start.ts';

const MARKER = 'DEMO.txt';

/** Told by a file, since opening a real academy's database would migrate it. */
function claimFolder(folder: string, realFolder: string): void {
  const marker = join(folder, MARKER);
  if (folder === realFolder || (existsSync(join(folder, 'database')) && !existsSync(marker))) {
    throw new UserError(`${folder}는 실제 학원의 데이터 폴더이니 데모에는 --data-dir로 다른 폴더를 지정해주세요.`);
  }
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(marker, 'nonsul serve --demo가 만든 데모 데이터입니다. 폴더를 지우면 다음 실행 때 새로 만듭니다.\n');
  } catch (error) {
    throw new UserError(`데이터 폴더 ${folder}에 쓸 수 없습니다(${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** One transaction, so that a start cut short is simply done again. */
function setUpDemo(ctx: Context): Promise<FirstLogin[]> {
  return ctx.db.transaction(async (db) => {
    const logins = await runFirstStart({ ...ctx, db });
    return logins.length === 0 ? [] : [...logins, await fillDemo({ ...ctx, db })];
  });
}

/** Takes the real academy's settings, and keeps away from the data that they name. */
export async function startDemo(real: Config, folder = 'data-demo'): Promise<RunningServer> {
  const dataDir = resolve(folder);
  claimFolder(dataDir, real.dataDir);
  // Whoever logs in to the demo can download what is in its backup folder.
  const backups = { ...real.backups, folder: undefined };
  return startServer(
    { ...real, dataDir, databaseUrl: undefined, backups, samples: false, runsWorker: true },
    undefined,
    setUpDemo,
  );
}
