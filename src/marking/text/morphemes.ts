import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Garu } from 'garu-ko';
import { initSync } from 'garu-ko/pkg/garu_wasm.js';
import { type EndsSentence, mayLackStops, type Sentence, splitSentences } from '../../korean/sentences.ts';

async function loadGaru(): Promise<Garu> {
  // Left to itself, the package starts its WASM in a deprecated way and prints a warning.
  initSync({ module: await readFile(createRequire(import.meta.url).resolve('garu-ko/pkg/garu_wasm_bg.wasm')) });
  return Garu.load();
}

/** Each takes a millisecond or two, and the longest real answer needs about a hundred. */
const MOST_ANALYSES = 1000;

let loading: Promise<Garu> | undefined;

/** A word ends a sentence if its last morpheme is a final ending (EF): 다르다 does, 바다 and 그보다 do not. */
function byMorphemes(garu: Garu): EndsSentence {
  let analysed = 0;
  return (before, after) => {
    if (++analysed > MOST_ANALYSES) return false;
    const tokens = [garu.analyze(`${before} ${after}`)].flat()[0]?.tokens ?? [];
    return tokens.findLast(({ start }) => start < [...before].length)?.pos === 'EF';
  };
}

/** An answer's sentences, also where its writer left out the stops. The analyser loads only for such an answer. */
export async function splitAnswer(answer: string): Promise<Sentence[]> {
  if (!mayLackStops(answer)) return splitSentences(answer);
  loading ??= loadGaru();
  return splitSentences(answer, byMorphemes(await loading));
}
