import { readFile, stat } from 'node:fs/promises';
import * as z from 'zod';
import { UserError } from '../contract/errors.ts';
import { type QuestionContent, questionInput } from '../contract/question.ts';
import { toQuestionContent } from '../contract/question-defaults.ts';
import { describeIssues, parseKorean } from '../contract/validation.ts';
import { decodeText } from '../importing/decode-text.ts';
import { normalizeText } from '../korean/normalize.ts';
import { checkAnswerSize, MarkingError } from '../marking/index.ts';

const LARGEST_FILE_MB = 64;
const READ_FAILURES: Record<string, string> = {
  ENOENT: '파일을 찾을 수 없습니다',
  EISDIR: '파일이 아니라 폴더입니다',
  EACCES: '파일을 읽을 권한이 없습니다',
};

export const answerRow = z.object(
  {
    id: z.union([z.string(), z.number()], 'id는 글자나 숫자로 꼭 적어야 합니다.'),
    text: z.string('text에 답안을 글자로 적어야 합니다.'),
  },
  '{"id": …, "text": …} 꼴이어야 합니다.',
);

export async function readBytes(path: string, mostMegabytes = LARGEST_FILE_MB): Promise<Buffer> {
  const refuse = (error: NodeJS.ErrnoException): never => {
    throw new UserError(`${path}: ${READ_FAILURES[error.code ?? ''] ?? `파일을 읽을 수 없습니다(${error.code})`}.`);
  };
  const { size } = await stat(path).catch(refuse);
  if (size > mostMegabytes * 2 ** 20) throw new UserError(`${path}: 파일이 ${mostMegabytes}MB를 넘습니다.`);
  return readFile(path).catch(refuse);
}

const readText = async (path: string) => normalizeText(decodeText(await readBytes(path)));

function parseJson<Schema extends z.ZodType>(schema: Schema, text: string, place: string): z.output<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(text, (_, part) => (typeof part === 'string' ? normalizeText(part) : part));
  } catch {
    throw new UserError(`${place}: 올바른 JSON이 아닙니다.`);
  }
  const parsed = parseKorean(schema, value);
  if (!parsed.success) throw new UserError(`${place}: ${describeIssues(parsed.error)}`);
  return parsed.data;
}

function checkSize(answer: string, place: string): void {
  try {
    checkAnswerSize(answer);
  } catch (error) {
    throw error instanceof MarkingError ? new UserError(`${place}: ${error.message}`) : error;
  }
}

export async function readJsonFile<Value>(schema: z.ZodType<Value>, path: string): Promise<Value> {
  return parseJson(schema, await readText(path), path);
}

export async function readQuestionFile(path: string): Promise<QuestionContent> {
  return toQuestionContent(await readJsonFile(questionInput, path));
}

export async function readAnswerFile(path: string): Promise<string> {
  const answer = await readText(path);
  checkSize(answer, path);
  return answer;
}

/** Checks every row before any is marked, so that a bad one cannot leave half an output. */
export async function readRows<Row extends { text: string }>(schema: z.ZodType<Row>, path: string): Promise<Row[]> {
  const rows = (await readText(path)).split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    const place = `${path} ${index + 1}번째 줄`;
    const row = parseJson(schema, line.trim(), place);
    checkSize(row.text, place);
    return [row];
  });
  if (!rows.length) throw new UserError(`${path}: 답안이 하나도 없습니다.`);
  return rows;
}

export const readAnswerRows = (path: string) => readRows(answerRow, path);
