import type { Command } from 'commander';
import { LIMITS } from '../contract/limits.ts';
import { parseInSandbox } from '../server/platform/import-sandbox.ts';
import { readBytes } from './mark-files.ts';

export function registerReadPaper(program: Command): void {
  program
    .command('read-paper')
    .description('문제지 파일에서 제시문과 문제를 읽어 JSON으로 보여 줍니다')
    .argument('<file>', 'HWP, HWPX, PDF, DOCX 또는 텍스트 파일')
    .action(async (path: string) => {
      const bytes = await readBytes(path, LIMITS.importedFileBytes / 2 ** 20);
      const { source_text, questions, ...paper } = await parseInSandbox('paper', bytes);
      const stated = questions.map((question) => ({
        ...question,
        length: question.length ?? { min: null, max: null },
      }));
      console.log(JSON.stringify({ ...paper, questions: stated }, null, 2));
    });
  program
    .command('read-rubric')
    .description('채점 자료 파일을 문제별 채점 기준과 예시 답안으로 나누어 JSON으로 보여 줍니다')
    .argument('<file>', 'HWP, HWPX, PDF, DOCX 또는 텍스트 파일')
    .action(async (path: string) => {
      const bytes = await readBytes(path, LIMITS.importedFileBytes / 2 ** 20);
      const { source_text, ...draft } = await parseInSandbox('rubric', bytes);
      console.log(JSON.stringify(draft, null, 2));
    });
}
