import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { packagePath } from '../../platform/package.ts';
import type { PaperName } from './story.ts';

const sampleAnswer = z.object({
  kind: z.enum(['strong', 'good', 'partial', 'misread', 'copied', 'generic', 'weak']),
  text: z.string(),
  /** Out of 10. */
  scores: z.tuple([z.number()]),
  /** By key point. */
  verdicts: z.record(z.string(), z.enum(['met', 'partial', 'missing', 'wrong'])),
});
export type SampleAnswer = z.output<typeof sampleAnswer>;

/** Questions and answers are both numbered from 1. */
export async function readSampleAnswer(paper: PaperName, question: number, answer: number) {
  const text = await readFile(packagePath('assets', 'samples', 'answers', `${paper}-${question}.jsonl`), 'utf8');
  return sampleAnswer.parse(JSON.parse(text.split('\n')[answer - 1] ?? ''));
}
