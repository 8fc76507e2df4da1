import { type ChildProcess, type ForkOptions, fork, type Serializable } from 'node:child_process';
import { packagePath } from './package.ts';

/** The entries of rolldown.config.ts. The built ones are run even from source, since compiling each start is slow. */
type Entry = 'marker-child' | 'reader-child' | 'import-child' | 'backup-child' | 'scan-child';

export const forkEntry = (entry: Entry, args: string[] = [], options: ForkOptions = {}): ChildProcess =>
  fork(packagePath('dist', 'cli', `${entry}.js`), args, {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    ...options,
  });

/** Watches a child that is safe to kill at any time. `onEnd` gets the cause when it dies or is stopped. */
export function superviseChild(child: ChildProcess, onEnd: (cause: string) => void) {
  let isRunning = true;
  let timer: NodeJS.Timeout | undefined;
  const exited = new Promise<void>((resolve) => {
    const end = (cause: unknown) => {
      void stop(String(cause));
      resolve();
    };
    child.on('exit', (code, signal) => end(signal ?? `종료 코드 ${code}`));
    child.on('error', (error: NodeJS.ErrnoException) => end(error.code));
  });

  function stop(cause = '종료됨'): Promise<void> {
    clearTimeout(timer);
    if (isRunning) onEnd(cause);
    isRunning = false;
    child.ref();
    // A child that is busy in synchronous code would not handle any other signal.
    child.kill('SIGKILL');
    return exited;
  }

  function stopAfter(ms: number, cause?: string) {
    clearTimeout(timer);
    timer = isRunning ? setTimeout(stop, ms, cause) : undefined;
    return timer;
  }

  child.unref();
  child.channel?.unref();
  return {
    stop,
    isRunning: () => isRunning,
    /** A send fails only if the child has died or never started, which an event reports. */
    send: (message: Serializable) => void child.send?.(message, () => {}),
    /** While a reply is due, this timer is all that keeps the parent alive. */
    expectReplyWithin: (ms: number) => void stopAfter(ms, '응답이 없음'),
    stopIfIdleFor: (ms: number) => void stopAfter(ms)?.unref(),
  };
}
