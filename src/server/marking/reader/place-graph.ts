import { copyFileSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../platform/package.ts';

const GRAPH = packagePath('assets', 'reader', 'graph.onnx');
const WEIGHTS = 'model.safetensors';

function copyInto(folder: string): string | null {
  const path = join(folder, 'graph.onnx');
  const unfinished = `${path}.${process.pid}`;
  try {
    if (existsSync(path) && readFileSync(path).equals(readFileSync(GRAPH))) return path;
    copyFileSync(GRAPH, unfinished);
    renameSync(unfinished, path);
    return path;
  } catch {
    if (existsSync(unfinished)) rmSync(unfinished);
    return null;
  }
}

/** The runtime looks for the weights beside the graph. If their folder is read-only, the two meet in a temporary one. */
export async function withGraphBesideWeights<Value>(folder: string, load: (path: string) => Promise<Value>) {
  const beside = copyInto(folder);
  if (beside) return load(beside);
  const scratch = mkdtempSync(join(tmpdir(), 'nonsul-reader-'));
  try {
    copyFileSync(GRAPH, join(scratch, 'graph.onnx'));
    symlinkSync(join(folder, WEIGHTS), join(scratch, WEIGHTS));
    return await load(join(scratch, 'graph.onnx'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
