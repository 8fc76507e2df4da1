import { STOP_SIGNALS } from '../server/platform/background-child.ts';
import type { Running } from '../server/start.ts';

/** Announces only once it listens for a signal, since whoever reads that may send one at once. */
export async function runUntilStopped(running: Running, announce: () => void): Promise<void> {
  // Later signals are ignored: npm passes on a Ctrl+C that the terminal has already sent.
  const askedToStop = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  // Neither a closed console nor a log on a full disk may end the server.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  announce();
  await askedToStop;
  console.log('하던 일을 마치고 종료합니다.');
  await running.close();
}
