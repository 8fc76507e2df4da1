import { readFileSync } from 'node:fs';
import type { Probe } from '../../../marking/index.ts';
import { loadPrompter } from './prompt.ts';
import { leaningOf, READ_OUT_PATH, type ReadOut } from './read-out.ts';
import { loadTransformer } from './transformer.ts';

/** Loads the model into this process. The function gives its state after each claim of a probe. */
export async function loadStateReader(folder: string, threads: number) {
  const promptFor = loadPrompter(folder);
  const run = await loadTransformer(folder, threads);
  return (probe: Probe) => {
    const { prefix, continuations, fromEnd } = promptFor(probe);
    return run(prefix, continuations, fromEnd);
  };
}

export async function loadModel(folder: string, threads: number): Promise<(probe: Probe) => Promise<number[]>> {
  const readStates = await loadStateReader(folder, threads);
  const readOut: ReadOut = JSON.parse(readFileSync(READ_OUT_PATH, 'utf8'));
  return async (probe) => (await readStates(probe)).map((state) => leaningOf(state, readOut));
}
