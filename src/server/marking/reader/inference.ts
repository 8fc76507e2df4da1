import { readFileSync } from 'node:fs';
import type { ClaimsProbe, Probe, ReversalProbe } from '../../../marking/index.ts';
import { SHAPE } from './model.ts';
import { loadPrompter } from './prompt.ts';
import { leaningOf, READ_OUTS_PATH, type ReadOuts } from './read-out.ts';
import { loadTransformer, type Prefix } from './transformer.ts';

/** A class answers the same few questions, so each one's key points are read once. */
const REFERENCES_KEPT = 6;

/** Loads the model into this process. The function gives a state for each claim, or one for a whole excerpt. */
export async function loadStateReader(folder: string, threads: number) {
  const prompter = loadPrompter(folder);
  const model = await loadTransformer(folder, threads);
  let references: { text: string; prefix: Prefix }[] = [];

  async function afterEachClaim(probe: ClaimsProbe) {
    const { prefix, continuations, fromEnd } = prompter.forClaims(probe);
    return model.readOn(await model.readPrefix(prefix), continuations, fromEnd);
  }

  async function meanOverExcerpt(probe: ReversalProbe) {
    const { prefix, continuation } = prompter.forReversal(probe);
    const reference = references.find(({ text }) => text === probe.reference) ?? {
      text: probe.reference,
      prefix: await model.readPrefix(prefix),
    };
    references = [reference, ...references.filter((other) => other !== reference)].slice(0, REFERENCES_KEPT);
    const [states = []] = await model.readOn(reference.prefix, [continuation], [...continuation.keys()]);
    const mean = new Float32Array(SHAPE.width);
    for (const [at, value] of states.entries()) {
      const channel = at % SHAPE.width;
      mean[channel] = (mean[channel] ?? 0) + value / continuation.length;
    }
    return [mean];
  }

  return (probe: Probe) => (probe.kind === 'claims' ? afterEachClaim(probe) : meanOverExcerpt(probe));
}

export async function loadModel(folder: string, threads: number): Promise<(probe: Probe) => Promise<number[]>> {
  const readStates = await loadStateReader(folder, threads);
  const readOuts: ReadOuts = JSON.parse(readFileSync(READ_OUTS_PATH, 'utf8'));
  return async (probe) => (await readStates(probe)).map((state) => leaningOf(state, readOuts[probe.kind]));
}
