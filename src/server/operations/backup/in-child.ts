import { UserError } from '../../../contract/errors.ts';
import { forkEntry } from '../../platform/child-process.ts';
import type { OnProgress } from './format.ts';

/** What the child tells its parent: how far it is, or why it failed. */
export type ChildMessage = number | string;

interface Places {
  dataDir: string;
  file: string;
  pool?: string | undefined;
}

/** Backs up the embedded database in a process of its own, since reading it would hold this one's event loop. */
export function backUpInChild({ dataDir, file, pool }: Places, onProgress: OnProgress, signal: AbortSignal) {
  signal.throwIfAborted();
  const child = forkEntry('backup-child', [dataDir, file, ...(pool ? [pool] : [])], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    signal,
    killSignal: 'SIGKILL',
  });
  return new Promise<void>((resolve, reject) => {
    let failure: string | undefined;
    child.on('message', (message: ChildMessage) => {
      if (typeof message === 'number') onProgress(message);
      else failure = message;
    });
    child.on('error', (error) => (failure = error.message));
    child.on('close', (status, killedBy) => {
      if (status === 0) resolve();
      else reject(new UserError(failure ?? `백업 프로세스가 도중에 끝났습니다(${killedBy ?? status}).`));
    });
  });
}
