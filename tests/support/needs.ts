// What some tests need beyond Node. Without it they skip and say why; NONSUL_TEST_NO_SKIP makes that a failure.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeEach } from 'vitest';

/** The headless shell comes first: it opens a page in a fraction of the full browser's time. */
const CHROMIUM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

export const chromiumPath =
  process.env.NONSUL_TEST_CHROMIUM ??
  CHROMIUM_NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

export const postgresUrl = process.env.NONSUL_TEST_DATABASE_URL;

/** Skips every test of the file, or of the `describe`, unless `present`. Returns whether they will run. */
export function needs(present: unknown, what: string): boolean {
  if (present) return true;
  if (process.env.NONSUL_TEST_NO_SKIP) throw new Error(`Skipping is forbidden, and this needs ${what}.`);
  beforeEach(({ skip }) => skip(`needs ${what}`));
  return false;
}
