import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import type { Probe } from '../../../marking/index.ts';

/** Well above what a key point or the longest essay needs. Rare characters take three tokens each. */
const MOST_CLAIM_TOKENS = 240;
const MOST_ESSAY_TOKENS = 3_000;

/** Returns a function that writes a probe as one prefix and a continuation for each claim. The read-out is fitted to these words. */
export function loadPrompter(folder: string) {
  const readJson = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const tokenizer = new Tokenizer(readJson('tokenizer.json'), readJson('tokenizer_config.json'));
  const encode = (text: string) => tokenizer.encode(text, { add_special_tokens: false }).ids;
  // The model's control tokens, such as <|im_end|> and </think>, must not be typed by a student.
  const encodeTyped = (text: string, most: number) => encode(text.replace(/<(?=[|/a-z])/g, '< ')).slice(0, most);
  const opening = encode("<|im_start|>user\nStudent's essay:\n");
  const question = encode('Does the essay make this point, in any words?\nPoint:');
  const closing = encode('Answer Yes or No.<|im_end|>\n<|im_start|>assistant\n');
  return ({ essay, claims }: Probe) => ({
    prefix: [...opening, ...encodeTyped(`${essay}\n\n`, MOST_ESSAY_TOKENS), ...question],
    continuations: claims.map((claim) => [...encodeTyped(` ${claim}\n`, MOST_CLAIM_TOKENS), ...closing]),
    // The model is read twice: where the claim ends, and where its reply would begin.
    fromEnd: [closing.length, 0],
  });
}
