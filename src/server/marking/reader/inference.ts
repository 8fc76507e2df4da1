import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
// Pinned to 1.17.0, which has no install script. Later versions download CUDA at install and fail offline, and give
// the same logits at the same speed.
import ort from 'onnxruntime-node';
import type { Pair, Reading } from '../../../marking/index.ts';
import { fitPair } from './fit-pair.ts';
import { withGraphBesideWeights } from './place-graph.ts';

/** [CLS] and [SEP] in the model's vocabulary. */
const START = 1;
const SEPARATOR = 2;

const row = (values: number[]) => new ort.Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);

function toReading(logits: Float32Array): Reading {
  const highest = Math.max(...logits);
  const [entailment = 0, neutral = 0, contradiction = 0] = Array.from(logits, (logit) => Math.exp(logit - highest));
  const sum = entailment + neutral + contradiction;
  return { entailment: entailment / sum, neutral: neutral / sum, contradiction: contradiction / sum };
}

/** Loads the model into this process. */
export async function loadModel(folder: string, threads: number): Promise<(pair: Pair) => Promise<Reading>> {
  const readJson = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const tokenizer = new Tokenizer(readJson('tokenizer.json'), readJson('tokenizer_config.json'));
  const session = await withGraphBesideWeights(folder, (path) =>
    ort.InferenceSession.create(path, { intraOpNumThreads: threads }),
  );
  const encode = (text: string) => tokenizer.encode(text, { add_special_tokens: false }).ids;

  // One pair a run: a batch would be padded to its longest.
  return async ({ premise, hypothesis }) => {
    const ids = fitPair(encode(premise), encode(hypothesis), START, SEPARATOR);
    const { logits } = await session.run({ input_ids: row(ids), attention_mask: row(ids.map(() => 1)) });
    return toReading(logits.data);
  };
}
