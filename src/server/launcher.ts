// What a double-click does: finds the server that is already open on this data folder, or starts one.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_BASE } from '../contract/api.ts';
import { UserError } from '../contract/errors.ts';
import type { Config } from './platform/config.ts';
import { tryLockFolder } from './platform/db/folder-lock.ts';
import { checkPort } from './platform/http/listen.ts';
import { VERSION } from './platform/package.ts';
import { type RunningServer, startServer } from './start.ts';

const PORTS_TRIED = 20;
const POLL_MS = 300;

type Address = Pick<RunningServer, 'url' | 'setupPath'> & { version: string };

/** Locked for as long as the launcher's server lives, restores included, which the data folder itself is not. */
const folderOf = ({ dataDir }: Config) => join(dataDir, 'launcher');
const addressFile = (config: Config) => join(folderOf(config), 'address.json');

/** In order, so that the address on the students' QR code is the same from day to day. */
async function firstFreePort(config: Config): Promise<number> {
  for (let port = config.port; port < config.port + PORTS_TRIED; port++) {
    const isFree = await checkPort({ ...config, port }).then(
      () => true,
      () => false,
    );
    if (isFree) return port;
  }
  return config.port;
}

/** Undefined while the server is still starting. */
async function askRunning(config: Config) {
  try {
    const { url, setupPath, version }: Address = JSON.parse(readFileSync(addressFile(config), 'utf8'));
    // Security software may keep this program from connecting, where it lets the browser.
    const isUnused = (path: string) =>
      fetch(`${url}${API_BASE}${path}`, { signal: AbortSignal.timeout(10_000) }).then(
        ({ ok }) => ok,
        () => false,
      );
    return { version, page: `${url}${setupPath && (await isUnused(setupPath)) ? setupPath : '/'}` };
  } catch {
    return undefined;
  }
}

/** Gives the page to open, and the server if this call started it. */
export async function launch(config: Config, mayMovePort: boolean): Promise<{ page: string; server?: RunningServer }> {
  // The lock is never given back: it ends with the process.
  while (!tryLockFolder(folderOf(config))) {
    const running = await askRunning(config);
    if (running?.version === VERSION) return { page: running.page };
    if (running) {
      throw new UserError(
        `다른 버전(${running.version})의 논술 첨삭실이 켜져 있으니, 그 창을 닫은 뒤 다시 실행해주세요.`,
      );
    }
    await sleep(POLL_MS);
  }
  rmSync(addressFile(config), { force: true });
  const server = await startServer({ ...config, port: mayMovePort ? await firstFreePort(config) : config.port });
  const { url, setupPath } = server;
  writeFileSync(addressFile(config), JSON.stringify({ url, setupPath, version: VERSION } satisfies Address), {
    mode: 0o600,
  });
  return { page: `${url}${setupPath ?? '/'}`, server };
}
