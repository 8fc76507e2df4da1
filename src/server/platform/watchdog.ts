import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const WATCHDOG = `
  const { memoryBytes, timeMs } = require('node:worker_threads').workerData;
  const end = () => process.kill(process.pid, 'SIGKILL');
  const check = () => process.memoryUsage.rss() > memoryBytes && end();
  check();
  setInterval(check, 20);
  if (timeMs) setTimeout(end, timeMs);
  require('node:worker_threads').parentPort.postMessage('watching');
`;

/**
 * Kills this process once it has outgrown its limits. V8's heap limit does not count buffers, and a busy parser lets no
 * timer run, so another thread keeps watch. `timeMs` ends a child whose parent was killed.
 */
export const startWatchdog = (limits: { memoryBytes: number; timeMs?: number }) =>
  once(new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: limits }), 'message');
