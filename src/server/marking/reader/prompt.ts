import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import type { ClaimsProbe, ReversalProbe } from '../../../marking/index.ts';

/** Well above what a key point or the longest essay needs. Rare characters take three tokens each. */
const MOST_CLAIM_TOKENS = 240;
const MOST_ESSAY_TOKENS = 3_000;
const MOST_REFERENCE_TOKENS = 1_000;
const MOST_EXCERPT_TOKENS = 400;

/** Writes each kind of probe as a prefix and what follows it. The read-outs are fitted to these words. */
export function loadPrompter(folder: string) {
  const readJson = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const tokenizer = new Tokenizer(readJson('tokenizer.json'), readJson('tokenizer_config.json'));
  const encode = (text: string) => tokenizer.encode(text, { add_special_tokens: false }).ids;
  // The model's control tokens, such as <|im_end|> and </think>, must not be typed by a student.
  const encodeTyped = (text: string, most: number) => encode(text.replace(/<(?=[|/a-z])/g, '< ')).slice(0, most);
  const opening = encode("<|im_start|>user\nStudent's essay:\n");
  const question = encode('Does the essay make this point, in any words?\nPoint:');
  const closing = encode('Answer Yes or No.<|im_end|>\n<|im_start|>assistant\n');
  const referenceOpening = encode('<|im_start|>user\nCorrect answer:\n');
  const check = encode(
    "Check each sentence of this student's essay. Does it agree with the correct answer, or contradict it?\n" +
      "Student's essay:\n",
  );
  return {
    forClaims: ({ essay, claims }: ClaimsProbe) => ({
      prefix: [...opening, ...encodeTyped(`${essay}\n\n`, MOST_ESSAY_TOKENS), ...question],
      continuations: claims.map((claim) => [...encodeTyped(` ${claim}\n`, MOST_CLAIM_TOKENS), ...closing]),
      // The model is read twice: where the claim ends, and where its reply would begin.
      fromEnd: [closing.length, 0],
    }),
    forReversal: ({ reference, excerpt }: ReversalProbe) => ({
      prefix: [...referenceOpening, ...encodeTyped(`${reference}\n\n`, MOST_REFERENCE_TOKENS), ...check],
      continuation: encodeTyped(` ${excerpt}`, MOST_EXCERPT_TOKENS),
    }),
  };
}
