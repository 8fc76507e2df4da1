import type { Running } from '../server/start.ts';

/** Announces only once it listens for a signal, since whoever reads that may send one at once. */
export async function runUntilStopped(running: Running, announce: () => void): Promise<void> {
  // Later signals are ignored: npm passes on a Ctrl+C that the terminal has already sent.
  const askedToStop = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  announce();
  await askedToStop;
  console.log('하던 일을 마치고 종료합니다.');
  await running.close();
}
