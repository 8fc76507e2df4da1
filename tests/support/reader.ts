// The real reader model, and the sample answers to try it on.
import { readFileSync } from 'node:fs';
import { questionInput } from '../../src/contract/question.ts';
import { toQuestionContent } from '../../src/contract/question-defaults.ts';
import { readReaderSettings } from '../../src/server/marking/reader/index.ts';
import { packagePath } from '../../src/server/platform/package.ts';
import { modelDir } from './machine.ts';

export const testReaderSettings = () => readReaderSettings({ ...process.env, NONSUL_MODEL_DIR: modelDir });

const readSample = (...path: string[]) => readFileSync(packagePath('assets', 'samples', ...path), 'utf8');

/** The first question of a sample paper, with its answers. */
export function sampleQuestion(paper: string) {
  const [question] = JSON.parse(readSample('papers', `${paper}.json`)).questions;
  const lines = readSample('answers', `${paper}-1.jsonl`).trim().split('\n');
  return { question: toQuestionContent(questionInput.parse(question)), answers: lines.map((line) => JSON.parse(line)) };
}
