import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type QuestionContent, questionInput } from '../../src/contract/question.ts';
import { toQuestionContent } from '../../src/contract/question-defaults.ts';
import { normalizeText } from '../../src/korean/normalize.ts';

export interface LabelledAnswer {
  id: string;
  text: string;
  kind?: string;
  scores: number[];
  /** By key point's id. */
  verdicts?: Record<string, string>;
}

export interface LabelledClass {
  name: string;
  question: QuestionContent;
  /** The same question with its key points left to be proposed. */
  withoutPoints: QuestionContent;
  answers: LabelledAnswer[];
}

const readText = (...path: string[]) => normalizeText(readFileSync(join(...path), 'utf8'));

function readPayload(folder: string, name: string) {
  const [, paper, number] = /^(.+)-(\d+)$/.exec(name) ?? [];
  if (existsSync(join(folder, 'papers')))
    return JSON.parse(readText(folder, 'papers', `${paper}.json`)).questions[Number(number) - 1];
  const payload = JSON.parse(readText(folder, 'questions', `${name}.json`));
  if (existsSync(join(folder, 'points')))
    payload.rubric.keyPoints = JSON.parse(readText(folder, 'points', `${name}.json`));
  return payload;
}

/** `answers/NAME.jsonl`, with `questions/NAME.json` and perhaps `points/NAME.json`, or with the sample papers. */
export const readClasses = (folder: string): LabelledClass[] =>
  readdirSync(join(folder, 'answers')).map((file) => {
    const name = basename(file, '.jsonl');
    const payload = questionInput.parse(readPayload(folder, name));
    return {
      name,
      question: toQuestionContent(payload),
      withoutPoints: toQuestionContent({ ...payload, rubric: { ...payload.rubric, keyPoints: null } }),
      answers: readText(folder, 'answers', file)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    };
  });
