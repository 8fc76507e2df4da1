// Runs the model over a prefix once, and then over several continuations of it that cannot see each other.
import { openSync, readSync } from 'node:fs';
import { join } from 'node:path';
// Pinned to 1.17.0, which has no install script. Later versions download CUDA at install and fail offline.
import ort, { type Tensor } from 'onnxruntime-node';
import { EMBEDDINGS_FILE, LAYER_FILES, SHAPE } from './model.ts';
import { prepareWeights, widen } from './weights.ts';

const { width, keyHeads, head } = SHAPE;
const ROPE_BASE = 5_000_000;
/** Tokens in one run. It bounds the memory, and more is no faster. */
const CHUNK = 256;
const CACHES = LAYER_FILES.flatMap((_, layer) => [`keys${layer}`, `values${layer}`]);

/** What the model keeps of the tokens that it has read: 64 kB for each. */
export interface Prefix {
  cache: Record<string, Tensor>;
  length: number;
}

const floats = (data: Float32Array, ...shape: number[]) => new ort.Tensor('float32', data, shape);

function inChunks(continuations: readonly number[][]): number[][][] {
  const chunks: number[][][] = [];
  for (const tokens of continuations) {
    const last = chunks.at(-1);
    if (last && last.flat().length + tokens.length <= CHUNK) last.push(tokens);
    else chunks.push([tokens]);
  }
  return chunks;
}

/** Each sequence follows the `past` tokens, and sees only those and its own earlier tokens. */
function positionInputs(past: number, sequences: readonly number[][]) {
  const count = sequences.flat().length;
  const [cos, sin] = [new Float32Array(count * head), new Float32Array(count * head)];
  const mask = new Float32Array(count * (past + count)).fill(-1e9);
  let row = 0;
  for (const tokens of sequences) {
    const first = row;
    for (const at of tokens.keys()) {
      for (let channel = 0; channel < head; channel += 1) {
        const angle = (past + at) / ROPE_BASE ** ((2 * (channel % (head / 2))) / head);
        cos[row * head + channel] = Math.cos(angle);
        sin[row * head + channel] = Math.sin(angle);
      }
      const line = row * (past + count);
      mask.fill(0, line, line + past).fill(0, line + past + first, line + past + row + 1);
      row += 1;
    }
  }
  return { cos: floats(cos, count, head), sin: floats(sin, count, head), mask: floats(mask, count, past + count) };
}

export async function loadTransformer(folder: string, threads: number) {
  const session = await ort.InferenceSession.create(await prepareWeights(folder, threads), {
    intraOpNumThreads: threads,
    enableMemPattern: false,
  });
  // An answer uses a few hundred of the table's rows, so it stays on disk.
  const table = openSync(join(folder, EMBEDDINGS_FILE), 'r');

  function run({ cache, length: past }: Prefix, sequences: number[][], fromEnd = [0]) {
    const tokens = sequences.flat();
    const embeddings = new Uint16Array(tokens.length * width);
    for (const [row, token] of tokens.entries())
      readSync(table, embeddings, row * width * 2, width * 2, token * width * 2);
    const lasts = sequences.map((_, index) => sequences.slice(0, index + 1).flat().length - 1);
    const rows = lasts.flatMap((last) => fromEnd.map((distance) => last - distance));
    return session.run({
      ...cache,
      ...positionInputs(past, sequences),
      embeddings: floats(widen(embeddings), tokens.length, width),
      rows: new ort.Tensor('int64', BigInt64Array.from(rows, BigInt), [rows.length]),
    });
  }

  return {
    async readPrefix(tokens: number[]): Promise<Prefix> {
      let cache = Object.fromEntries(CACHES.map((name) => [name, floats(new Float32Array(), keyHeads, 0, head)]));
      const size = Math.ceil(tokens.length / Math.ceil(tokens.length / CHUNK));
      for (let past = 0; past < tokens.length; past += size) {
        const outputs = await run({ cache, length: past }, [tokens.slice(past, past + size)]);
        cache = Object.fromEntries(CACHES.map((name) => [name, outputs[`next_${name}`] as Tensor]));
      }
      return { cache, length: tokens.length };
    },

    /** Resolves to each continuation's states, joined, at the tokens that stand `fromEnd` places before its last. */
    async readOn(prefix: Prefix, continuations: number[][], fromEnd: number[]): Promise<Float32Array[]> {
      const states: Float32Array[] = [];
      for (const chunk of inChunks(continuations)) {
        const { data } = (await run(prefix, chunk, fromEnd)).states as Tensor;
        const each = width * fromEnd.length;
        for (const row of chunk.keys()) states.push(Float32Array.from(data.subarray(row * each, (row + 1) * each)));
      }
      return states;
    },
  };
}
