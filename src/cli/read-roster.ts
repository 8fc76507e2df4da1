import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { UserError } from '../contract/errors.ts';
import { readRoster } from '../importing/roster/read-roster.ts';

async function printRoster(file: string): Promise<void> {
  const bytes = await readFile(file).catch(() => {
    throw new UserError(`파일을 열 수 없습니다: ${file}`);
  });
  console.log(JSON.stringify(await readRoster(bytes, file), null, 2));
}

export function registerReadRoster(program: Command): void {
  program
    .command('read-roster')
    .description('학생 명단(.xlsx, CSV)을 읽어 JSON으로 보여 줍니다. 저장하지는 않습니다.')
    .argument('<file>', '명단 파일')
    .action(printRoster);
}
