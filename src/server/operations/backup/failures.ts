import { DrizzleQueryError } from 'drizzle-orm';
import { UserError } from '../../../contract/errors.ts';
import { isFullDisk } from '../../platform/disk.ts';

const CAUSES: Record<string, string> = {
  EACCES: '쓸 권한이 없음',
  EPERM: '쓸 권한이 없음',
  EROFS: '읽기 전용 디스크',
  ENOENT: '폴더가 없거나 디스크가 연결되어 있지 않음',
};

/** A few words for brackets, such as `쓸 권한이 없음, EACCES`. */
export function causeOf(error: unknown): string {
  // A failed query's own message would list its parameters, which may be megabytes of rows.
  const { code, message } = (error instanceof DrizzleQueryError ? error.cause : error) as NodeJS.ErrnoException;
  const words = isFullDisk(error) ? '디스크에 빈 공간이 없음' : CAUSES[code ?? ''];
  if (words) return `${words}, ${code}`;
  return (error as NodeJS.ErrnoException).syscall ? String(code) : String(message).slice(0, 300);
}

/** Turns a failure of the database or the disk into a sentence that begins with `outcome`. */
export const explainFailure = (outcome: string) => (error: unknown) => {
  const isExpected = error instanceof DrizzleQueryError || (error as NodeJS.ErrnoException).syscall;
  throw isExpected ? new UserError(`${outcome}(${causeOf(error)}).`) : error;
};

/** For the screen, where any failure must be a sentence. */
export const describeFailure = (error: unknown) =>
  error instanceof UserError ? error.message : `오류가 발생했습니다(${causeOf(error)}).`;
