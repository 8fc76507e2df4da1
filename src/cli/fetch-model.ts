import type { Command } from 'commander';
import { UserError } from '../contract/errors.ts';
import { createReader, printProgress, ReaderUnavailable, readReaderSettings } from '../server/marking/reader/index.ts';

async function fetchModel(): Promise<void> {
  const settings = readReaderSettings(process.env);
  try {
    await createReader(settings, { onStatus: printProgress(process.stderr) }).prepare();
  } catch (error) {
    throw error instanceof ReaderUnavailable ? new UserError(error.message) : error;
  }
  console.log(`독해 모델이 준비되었습니다: ${settings.folder}`);
}

export function registerFetchModel(program: Command): void {
  program.command('fetch-model').description('채점에 쓰는 독해 모델을 미리 내려받고 검사합니다.').action(fetchModel);
}
