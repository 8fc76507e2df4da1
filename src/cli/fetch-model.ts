import type { Command } from 'commander';
import { UserError } from '../contract/errors.ts';
import { createReader, printProgress, ReaderUnavailable, readReaderSettings } from '../server/marking/reader/index.ts';

async function fetchModel(): Promise<void> {
  const settings = readReaderSettings(process.env);
  const reader = createReader(settings, { onStatus: printProgress(process.stderr) });
  try {
    await reader.prepare();
    // The first reading converts the weights, after which the folder can be copied or made read-only.
    console.error('독해 모델을 시험해 봅니다. 처음에는 1분쯤 걸립니다.');
    await reader.read({ kind: 'claims', essay: '비가 온다.', claims: ['비가 온다.'] });
  } catch (error) {
    throw error instanceof ReaderUnavailable ? new UserError(error.message) : error;
  } finally {
    await reader.close();
  }
  console.log(`독해 모델이 준비되었습니다: ${settings.folder}`);
}

export function registerFetchModel(program: Command): void {
  program.command('fetch-model').description('채점에 쓰는 독해 모델을 미리 내려받고 검사합니다.').action(fetchModel);
}
