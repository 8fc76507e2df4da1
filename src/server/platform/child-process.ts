import { type ChildProcess, type ForkOptions, fork } from 'node:child_process';
import { packagePath } from './package.ts';

/** The entries of rolldown.config.ts. The built ones are run even from source, since compiling each start is slow. */
type Entry = 'marker-child' | 'reader-child' | 'import-child';

export const forkEntry = (entry: Entry, args: string[] = [], options: ForkOptions = {}): ChildProcess =>
  fork(packagePath('dist', 'cli', `${entry}.js`), args, {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    ...options,
  });
