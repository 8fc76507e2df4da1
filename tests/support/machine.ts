// What this machine offers beyond Node. A test project that lacks what it needs is skipped in vitest.config.ts.
import { existsSync, statfsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell comes first: it opens a page in a fraction of the full browser's time. */
const CHROMIUM_NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const folders = process.env.PATH?.split(delimiter) ?? [];

export const chromiumPath =
  process.env.NONSUL_TEST_CHROMIUM ??
  CHROMIUM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const postgresUrl = process.env.NONSUL_TEST_DATABASE_URL;

export const modelDir = process.env.NONSUL_TEST_MODEL_DIR;

/** Whether a folder has the 4 GB that several test databases may take at once. */
export function hasRoom(folder: string) {
  if (!existsSync(folder)) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > 4 * 2 ** 30;
}

/** Node's flag that leaves WASM unoptimised. A test's embedded database does not live long enough to repay that work. */
export const UNOPTIMISED_WASM = '--wasm-tiering-budget=2000000000';

/** For running a few tests again and again: servers use PostgreSQL, where they start sooner. */
export const fast = Boolean(process.env.NONSUL_TEST_FAST);

/** How long a test waits for something to appear before it fails. */
export const WAIT_MS = 60_000;
