// The publisher's 16-bit weights, rewritten once as the 8-bit file that the graph reads.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { open, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { waitForLock } from 'fs-native-extensions';
import ort from 'onnxruntime-node';
import { renameWhenFree } from '../../platform/files.ts';
import { packagePath } from '../../platform/package.ts';
import { LAYER_FILES, type ModelFile, SHAPE } from './model.ts';
import { isIntact, recordVerified } from './verify.ts';

const { width, inner, keyHeads, head } = SHAPE;

/** A layer's tensors as rows and columns, in the order of the publisher's file. */
const TENSORS = {
  attentionNorm: [1, width],
  down: [width, inner],
  gate: [inner, width],
  up: [inner, width],
  feedForwardNorm: [1, width],
  key: [keyHeads * head, width],
  output: [width, width],
  query: [width, width],
  value: [keyHeads * head, width],
} satisfies Record<string, [number, number]>;

/** The order in which scripts/make-reader-graph.py expects them. */
const STORED_ORDER = [
  'attentionNorm',
  'key',
  'value',
  'query',
  'output',
  'feedForwardNorm',
  'gate',
  'up',
  'down',
] as const;

const WEIGHTS = 'weights.int8';

/** A bfloat16 is the upper half of a 32-bit float. */
export function widen(halves: Uint16Array): Float32Array {
  const bits = new Uint32Array(halves.length);
  for (let at = 0; at < halves.length; at += 1) bits[at] = (halves[at] ?? 0) << 16;
  return new Float32Array(bits.buffer);
}

async function* storedParts(folder: string, threads: number) {
  const quantizer = await ort.InferenceSession.create(packagePath('assets', 'reader', 'quantize.onnx'), {
    intraOpNumThreads: threads,
    enableCpuMemArena: false,
  });
  const names = Object.keys(TENSORS);
  const sizes = Object.values(TENSORS).map(([rows, columns]) => rows * columns);
  for (const { name: file } of LAYER_FILES) {
    const layer = new Uint16Array((await readFile(join(folder, file))).buffer);
    for (const name of STORED_ORDER) {
      const [rows, columns] = TENSORS[name];
      const start = sizes.slice(0, names.indexOf(name)).reduce((total, size) => total + size, 0);
      const values = widen(layer.subarray(start, start + rows * columns));
      if (rows === 1) yield values;
      else {
        const { codes, scales } = await quantizer.run({ matrix: new ort.Tensor('float32', values, [rows, columns]) });
        for (const tensor of [codes, scales]) if (tensor) yield tensor.data;
      }
    }
  }
}

async function writeWeights(folder: string, threads: number): Promise<ModelFile> {
  const path = join(folder, WEIGHTS);
  const hash = createHash('sha256');
  let bytes = 0;
  const part = await open(`${path}.part`, 'w');
  try {
    for await (const values of storedParts(folder, threads)) {
      const chunk = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
      await part.appendFile(chunk);
      hash.update(chunk);
      bytes += chunk.length;
    }
    await part.sync();
  } catch (error) {
    await part.close();
    await rm(`${path}.part`);
    throw error;
  }
  await part.close();
  await renameWhenFree(`${path}.part`, path);
  const file = { name: WEIGHTS, bytes, sha256: hash.digest('hex') };
  await recordVerified(path, file);
  return file;
}

/** Returns the path of the graph, which the runtime needs beside its weights. A folder that has both may be read-only. */
export async function prepareWeights(folder: string, threads: number): Promise<string> {
  const graph = readFileSync(packagePath('assets', 'reader', 'model.onnx'));
  const [graphPath, recordPath] = [join(folder, 'model.onnx'), join(folder, `${WEIGHTS}.json`)];
  async function isReady() {
    const [placed, record] = await Promise.all([graphPath, recordPath].map((path) => readFile(path).catch(() => null)));
    if (!placed?.equals(graph) || !record) return false;
    return isIntact(join(folder, WEIGHTS), JSON.parse(record.toString()), new AbortController().signal);
  }
  if (await isReady()) return graphPath;
  const lock = await open(join(folder, 'weights.lock'), 'a+');
  try {
    await waitForLock(lock.fd);
    if (await isReady()) return graphPath;
    // The graph goes first and comes back last, so that work which is cut short is never taken for whole.
    await rm(graphPath, { force: true });
    await writeFile(recordPath, JSON.stringify(await writeWeights(folder, threads)), { flush: true });
    await writeFile(graphPath, graph);
    return graphPath;
  } finally {
    await lock.close();
  }
}
