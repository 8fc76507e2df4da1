import { statfsSync } from 'node:fs';

export const DISK_LIMITS = {
  /** Below this nothing is saved. The embedded database takes its write-ahead log 16 MB at a time. */
  fullBytes: 40e6,
  /** Below this the dashboard warns. */
  lowBytes: 1e9,
} as const;

export const DISK_FULL = '서버의 디스크에 빈 공간이 없어 저장하지 못했습니다. 공간을 비운 뒤 다시 시도해주세요.';

/** How long a refusal by PostgreSQL, whose disk we cannot see, counts as a full disk. */
const REFUSAL_COUNTS_MS = 30_000;

/** Infinity where the file system does not say, as some network ones do not. */
export function freeBytes(folder: string): number {
  try {
    const { blocks, bavail, bsize } = statfsSync(folder);
    return blocks > 0 ? bavail * bsize : Infinity;
  } catch {
    return Infinity;
  }
}

/** The system's codes, then PostgreSQL's: a full disk, and the read-only mode that a full one puts it in. */
const FULL_DISK_CODES = ['ENOSPC', 'EDQUOT', '53100', '25006'];

export function isFullDisk(error: unknown): boolean {
  const { code = '', cause } = (error ?? {}) as NodeJS.ErrnoException;
  return FULL_DISK_CODES.includes(code) || (cause !== undefined && isFullDisk(cause));
}

export interface DiskWatch {
  /** Of the database's disk. `free` is null where it is unknown, as on PostgreSQL. */
  read(): { state: 'ok' | 'low' | 'full'; free: number | null };
  /** Whether a request of this size can be stored: once in its table, and again in the log. */
  hasRoomFor(bytes: number): boolean;
  noticeFailure(error: unknown): void;
}

export function watchDisk({ databaseUrl, dataDir }: { databaseUrl?: string; dataDir: string }): DiskWatch {
  const measure = () => (databaseUrl ? Infinity : freeBytes(dataDir));
  let refusedAt = -Infinity;
  return {
    read() {
      const free = measure();
      const isFull = free < DISK_LIMITS.fullBytes || performance.now() - refusedAt < REFUSAL_COUNTS_MS;
      const state = isFull ? 'full' : free < DISK_LIMITS.lowBytes ? 'low' : 'ok';
      return { state, free: Number.isFinite(free) ? free : null };
    },
    hasRoomFor: (bytes) => measure() - 2 * bytes >= DISK_LIMITS.fullBytes,
    noticeFailure(error) {
      if (databaseUrl && isFullDisk(error)) refusedAt = performance.now();
    },
  };
}
