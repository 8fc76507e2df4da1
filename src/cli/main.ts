import { Command } from 'commander';
import { UserError } from '../contract/errors.ts';
import { isFullDisk } from '../server/platform/disk.ts';
import { VERSION } from '../server/platform/package.ts';
import { registerDataCommands } from './data-commands.ts';
import { registerEval } from './eval.ts';
import { registerFetchModel } from './fetch-model.ts';
import { registerMark } from './mark.ts';
import { registerOpen } from './open.ts';
import { registerReadPaper } from './read-paper.ts';
import { registerReadRoster } from './read-roster.ts';
import { registerServe } from './serve.ts';
import { registerWorker } from './worker.ts';

const program = new Command('nonsul')
  .description('논술 첨삭실')
  .version(VERSION, '-V, --version', '버전을 보여 줍니다')
  .helpOption('-h, --help', '도움말을 보여 줍니다')
  .helpCommand('help [command]', '명령의 도움말을 보여 줍니다');

registerServe(program);
registerOpen(program);
registerWorker(program);
registerDataCommands(program);
registerMark(program);
registerFetchModel(program);
registerEval(program);
registerReadPaper(program);
registerReadRoster(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UserError) console.error(error.message);
  else console.error(isFullDisk(error) ? '디스크에 빈 공간이 없으니 공간을 비운 뒤 다시 실행해주세요.' : error);
  process.exitCode = 1;
}
