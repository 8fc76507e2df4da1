// What the owner chose for this computer. It is a file, not a row, so that no backup carries it to another one.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { renameWhenFree } from './files.ts';

const computerSettings = z.object({
  openToNetwork: z.boolean().default(false),
  /** Which of several network addresses students are given. */
  networkAddress: z.string().nullable().default(null),
  secondBackupFolder: z.string().nullable().default(null),
});
type ComputerSettings = z.output<typeof computerSettings>;

const fileIn = (dataDir: string) => join(dataDir, 'this-computer.json');

export function readComputerSettings(dataDir: string): ComputerSettings {
  try {
    return computerSettings.parse(JSON.parse(readFileSync(fileIn(dataDir), 'utf8')));
  } catch {
    return computerSettings.parse({});
  }
}

let lastChange: Promise<unknown> = Promise.resolve();

/** Changes take turns, so that none undoes another. */
export function changeComputerSettings(dataDir: string, changes: Partial<ComputerSettings>): Promise<void> {
  const change = lastChange.then(async () => {
    const unfinished = `${fileIn(dataDir)}.${randomUUID()}`;
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    try {
      await writeFile(unfinished, JSON.stringify({ ...readComputerSettings(dataDir), ...changes }), { flush: true });
      await renameWhenFree(unfinished, fileIn(dataDir));
    } finally {
      await rm(unfinished, { force: true });
    }
  });
  lastChange = change.catch(() => {});
  return change;
}
