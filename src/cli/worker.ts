import type { Command } from 'commander';
import { runUntilStopped } from './until-stopped.ts';

async function work(): Promise<void> {
  // Loaded here, so that the commands that need no database start quickly.
  const { readConfig } = await import('../server/platform/config.ts');
  const { startWorker } = await import('../server/start.ts');
  await runUntilStopped(await startWorker(readConfig(process.env)), () => console.log('채점 작업을 기다립니다.'));
}

export function registerWorker(program: Command): void {
  program.command('worker').description('웹 앱 없이 채점 작업만 처리합니다 (DATABASE_URL 필요)').action(work);
}
