// The files in a folder of backups.
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { BackupFile } from '../../../contract/calls/backups.ts';
import { EXTENSION } from './format.ts';

const KINDS = ['daily', 'before-restore', 'before-upgrade', 'uploaded'] as const;

export async function namesIn(folder: string, prefix: string, suffix: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.filter((name) => name.startsWith(prefix) && name.endsWith(suffix));
}

export async function removeFrom(folder: string, names: string[]): Promise<void> {
  await Promise.all(names.map((name) => rm(join(folder, name), { force: true, maxRetries: 3 })));
}

/** Newest first. A file's time is its backup's. */
export async function listBackups(folder: string): Promise<BackupFile[]> {
  const described = (await namesIn(folder, '', EXTENSION)).map(async (name) => {
    // It may have been pruned since it was listed.
    const file = await stat(join(folder, name)).catch(() => undefined);
    if (!file?.isFile()) return [];
    const kind: BackupFile['kind'] = KINDS.find((start) => name.startsWith(start)) ?? 'manual';
    return { name, kind, created_at: file.mtime.toISOString(), bytes: file.size };
  });
  return (await Promise.all(described)).flat().sort((a, b) => b.created_at.localeCompare(a.created_at));
}

/** Keeps `newest`, whatever the clock said when the others were made, and the latest of the rest. */
export async function prune(folder: string, prefix: string, newest: string, keep: number): Promise<void> {
  const others = (await namesIn(folder, prefix, EXTENSION)).filter((name) => name !== newest);
  await removeFrom(
    folder,
    others
      .sort()
      .reverse()
      .slice(keep - 1),
  );
}
