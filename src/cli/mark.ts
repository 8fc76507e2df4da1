import type { Command } from 'commander';
import { UserError } from '../contract/errors.ts';
import { judgeKind } from '../contract/evaluation.ts';
import { type Judge, markAnswer, rulesJudge } from '../marking/index.ts';
import { readAnswerFile, readAnswerRows, readQuestionFile } from './mark-files.ts';
import { formatReport } from './mark-report.ts';

function chooseJudge(setting: string | undefined): Judge {
  if (setting && !judgeKind.safeParse(setting).success) {
    throw new UserError(`NONSUL_JUDGE는 ${judgeKind.options.join(', ')} 중 하나여야 합니다.`);
  }
  if (setting && setting !== 'rules') console.error(`${setting} 채점기를 쓸 수 없어 기본 자동 채점으로 채점합니다.`);
  return rulesJudge;
}

async function mark(questionPath: string, answersPath: string): Promise<void> {
  const judge = chooseJudge(process.env.NONSUL_JUDGE);
  const question = await readQuestionFile(questionPath);
  if (answersPath.toLowerCase().endsWith('.txt')) {
    const answer = await readAnswerFile(answersPath);
    console.log(formatReport(question.title, await markAnswer(judge, { question, answer })));
    return;
  }
  for (const { id, text } of await readAnswerRows(answersPath)) {
    console.log(JSON.stringify({ id, evaluation: await markAnswer(judge, { question, answer: text }) }));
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
