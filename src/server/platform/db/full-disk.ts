// PostgreSQL aborts when it cannot write its log, and PGlite turns that abort into an endless loop. Three things keep it
// from getting there: a read-only mode while the disk is nearly full, a reserve for what is written all the same (even
// a read can add to the log), and last an exit, which loses nothing that was committed.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { DISK_LIMITS, freeBytes } from '../disk.ts';
import { nodeFsOf } from './durable-pglite.ts';

/** Two segments of the log. */
const RESERVE_BYTES = 2 * 2 ** 24;
const WASI_ENOSPC = 51;

const reserveIn = (dataDir: string) => join(dataDir, 'reserve');

export const isNearlyFull = (dataDir: string) => freeBytes(dataDir) < DISK_LIMITS.fullBytes;

export const fullDiskAdvice = (dataDir: string) =>
  `데이터 폴더 ${dataDir}가 있는 디스크에 빈 공간이 없으니 공간을 비운 뒤 다시 실행해주세요.`;

/** Only where that leaves room to work in. */
export function refillReserve(dataDir: string): void {
  if (existsSync(reserveIn(dataDir)) || freeBytes(dataDir) < DISK_LIMITS.fullBytes + 2 * RESERVE_BYTES) return;
  writeFileSync(reserveIn(dataDir), Buffer.alloc(RESERVE_BYTES));
}

function spendReserveOnLog(client: PGlite, dataDir: string): void {
  const nodeFs = nodeFsOf(client.Module);
  const { write } = nodeFs.stream_ops;
  nodeFs.stream_ops.write = function writeOrSpend(stream, ...rest) {
    try {
      return write(stream, ...rest);
    } catch (error) {
      // Any other file's failure is an ordinary error, which ends only its statement.
      if ((error as { errno?: number }).errno !== WASI_ENOSPC || !stream.path.includes('/pg_wal/')) throw error;
      if (!existsSync(reserveIn(dataDir))) {
        console.error(fullDiskAdvice(dataDir));
        process.exit(1);
      }
      rmSync(reserveIn(dataDir));
      return writeOrSpend(stream, ...rest);
    }
  };
}

/** Looks at the disk before each statement or transaction, which costs a few microseconds. */
function refuseWritesWhileFull(client: PGlite, dataDir: string, onChange?: (isFull: boolean) => void): void {
  const exec = client.exec.bind(client);
  let isReadOnly = false;
  for (const name of ['query', 'exec', 'transaction'] as const) {
    const run = (client[name] as (...args: unknown[]) => unknown).bind(client);
    const guarded = async (...args: unknown[]) => {
      if (isNearlyFull(dataDir) !== isReadOnly) {
        isReadOnly = !isReadOnly;
        onChange?.(isReadOnly);
        await exec(`set default_transaction_read_only = ${isReadOnly}`);
      }
      return run(...args);
    };
    Object.assign(client, { [name]: guarded });
  }
}

export function guardAgainstFullDisk(client: PGlite, dataDir: string, onChange?: (isFull: boolean) => void): void {
  spendReserveOnLog(client, dataDir);
  refuseWritesWhileFull(client, dataDir, onChange);
}
