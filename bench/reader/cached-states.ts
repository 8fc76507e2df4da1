import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Probe } from '../../src/marking/index.ts';
import { readReaderSettings } from '../../src/server/marking/reader/index.ts';
import { loadStateReader } from '../../src/server/marking/reader/inference.ts';

export type StatesOf = (probe: Probe) => Promise<Float32Array[]>;

/** The model's states, each kept in a file named by the texts that were read. Empty the folder if a prompt changes. */
export function cachedStates(cache: string): StatesOf {
  const pathOf = (...texts: string[]) => join(cache, createHash('sha256').update(JSON.stringify(texts)).digest('hex'));
  const pathsOf = (probe: Probe) =>
    probe.kind === 'claims'
      ? probe.claims.map((claim) => pathOf(probe.essay, claim))
      : [pathOf(probe.kind, probe.reference, probe.excerpt)];
  let model: ReturnType<typeof loadStateReader> | undefined;

  return async (probe) => {
    const paths = pathsOf(probe);
    if (!paths.every((path) => existsSync(path))) {
      const { folder, threads } = readReaderSettings(process.env);
      model ??= loadStateReader(folder, threads);
      mkdirSync(cache, { recursive: true });
      for (const [at, state] of (await (await model)(probe)).entries()) writeFileSync(paths[at], state);
    }
    return paths.map((path) => new Float32Array(Uint8Array.from(readFileSync(path)).buffer));
  };
}
