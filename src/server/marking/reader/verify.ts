import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import type { ModelFile } from './model.ts';

export const sizeOnDisk = async (path: string) => (await stat(path).catch(() => null))?.size ?? 0;

export async function hashMatches(path: string, file: ModelFile, signal: AbortSignal): Promise<boolean> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest('hex') === file.sha256;
}

async function stampOf(path: string, file: ModelFile): Promise<string> {
  const { size, mtimeMs } = await stat(path);
  return `${file.sha256} ${size} ${mtimeMs}\n`;
}

/** Spares the next start from hashing the file again. A read-only folder goes without. */
export async function recordVerified(path: string, file: ModelFile): Promise<void> {
  await writeFile(`${path}.verified`, await stampOf(path, file)).catch(() => {});
}

export async function isIntact(path: string, file: ModelFile, signal: AbortSignal): Promise<boolean> {
  if ((await sizeOnDisk(path)) !== file.bytes) return false;
  const recorded = await readFile(`${path}.verified`, 'utf8').catch(() => null);
  if (recorded === (await stampOf(path, file))) return true;
  if (!(await hashMatches(path, file, signal))) return false;
  await recordVerified(path, file);
  return true;
}
