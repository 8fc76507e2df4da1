import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { UserError } from '../contract/errors.ts';
import { type QuestionContent, questionInput } from '../contract/question.ts';
import { toQuestionContent } from '../contract/question-defaults.ts';
import { mean } from '../contract/scores.ts';
import type { LabelledQuestion } from '../marking/agreement/labelled.ts';
import { answerRow, readJsonFile, readQuestionFile, readRows } from './mark-files.ts';

const FINAL_SCORE_SCALE = 100;
const paperFile = z.object({ questions: z.array(questionInput) });

/** `answers/NAME.jsonl` answers `questions/NAME.json`, and `answers/PAPER-2.jsonl` the second question of `papers/PAPER.json`. */
async function readQuestionFor(folder: string, name: string): Promise<QuestionContent> {
  const [, paper = '', number] = /^(.+)-(\d+)$/.exec(name) ?? [];
  const paperPath = join(folder, 'papers', `${paper}.json`);
  if (!existsSync(paperPath)) return readQuestionFile(join(folder, 'questions', `${name}.json`));
  const question = (await readJsonFile(paperFile, paperPath)).questions[Number(number) - 1];
  if (!question) throw new UserError(`${paperPath}: ${number}번 문제가 없습니다.`);
  return toQuestionContent(question);
}

/** Labels out of 100 are final scores. On any other scale they grade the content, which lies above the base score. */
export async function readScoredSet(folder: string, scale: number): Promise<LabelledQuestion[]> {
  const files = await readdir(join(folder, 'answers')).catch(() => {
    throw new UserError(`${folder}: 채점된 답안이 든 answers 폴더가 없습니다.`);
  });
  const outOfScale = `scores에는 0부터 ${scale}까지의 점수를 적어야 합니다. 만점이 다르면 --scale로 알려주세요.`;
  const score = z.number(outOfScale).min(0, outOfScale).max(scale, outOfScale);
  const scoredRow = answerRow.extend({ scores: z.array(score, outOfScale).min(1, outOfScale) });

  const set: LabelledQuestion[] = [];
  for (const file of files.filter((name) => name.endsWith('.jsonl')).sort()) {
    const question = await readQuestionFor(folder, basename(file, '.jsonl'));
    const floor = scale === FINAL_SCORE_SCALE ? 0 : question.base_score;
    const rows = await readRows(scoredRow, join(folder, 'answers', file));
    const answers = rows.map(({ text, scores }) => ({ text, label: floor + ((100 - floor) * mean(scores)) / scale }));
    set.push({ question, answers });
  }
  return set;
}
