import type { Command } from 'commander';
import { UserError } from '../contract/errors.ts';
import { MarkingError } from '../marking/index.ts';
import { openCommandJudge } from './command-judge.ts';
import { readAnswerFile, readAnswerRows, readQuestionFile } from './mark-files.ts';
import { formatReport } from './mark-report.ts';

async function mark(questionPath: string, answersPath: string): Promise<void> {
  // The files first, so that a mistake in them is told before any download.
  const question = await readQuestionFile(questionPath);
  const isReport = answersPath.toLowerCase().endsWith('.txt');
  const rows = isReport
    ? [{ id: answersPath, text: await readAnswerFile(answersPath) }]
    : await readAnswerRows(answersPath);
  const judge = await openCommandJudge(process.env);
  try {
    for (const { id, text } of rows) {
      const { evaluation, reason } = await judge.mark(question, text).then(
        (evaluation) => ({ evaluation, reason: undefined }),
        (error) => {
          if (!(error instanceof MarkingError)) throw error;
          if (error.code !== 'unreadable') throw new UserError(`답안 ${id}: ${error.message}`);
          return { evaluation: null, reason: error.message };
        },
      );
      if (!isReport) console.log(JSON.stringify({ id, evaluation, reason }));
      else console.log(evaluation ? formatReport(question.title, evaluation) : `채점하지 않았습니다. ${reason}`);
    }
  } finally {
    await judge.close();
  }
}

export function registerMark(program: Command): void {
  program
    .command('mark')
    .description('파일로 된 답안을 채점합니다. 데이터베이스는 쓰지 않습니다.')
    .argument('<question>', '문제 JSON 파일 (title, instruction, passages, rubric)')
    .argument('<answers>', '한 줄에 {"id", "text"} 하나씩인 .jsonl 파일, 또는 답안 하나가 든 .txt 파일')
    .action(mark);
}
