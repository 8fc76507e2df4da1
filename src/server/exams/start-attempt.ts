import { eq } from 'drizzle-orm';
import { hasSealedAssignment } from '../papers/assignments.ts';
import type { Db } from '../platform/db/database.ts';
import { papers } from '../platform/db/schema/papers.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict } from '../platform/http/errors.ts';
import type { LockedAttempt } from './attempt-queries.ts';
import { opensLater, startClock } from './deadline.ts';
import { requirePracticeAllowed } from './personal.ts';

const koreanTime = new Intl.DateTimeFormat('ko-KR', { timeZone: 'Asia/Seoul', dateStyle: 'long', timeStyle: 'short' });

export function requireOpened({ startedAt, settings }: LockedAttempt, now: Date): void {
  if (startedAt || !settings.opens_at || !opensLater(settings, now)) return;
  const opening = koreanTime.format(new Date(settings.opens_at));
  throw conflict(`아직 시작할 수 없는 평가입니다. ${opening}부터 응시할 수 있습니다.`);
}

/** A practice made before an exam was assigned must not become a way to read that exam. */
export async function isPaperSealed(db: Db, studentId: number, paperId: number): Promise<boolean> {
  const rows = await db
    .select({ sealed: hasSealedAssignment(studentId) })
    .from(papers)
    .where(eq(papers.id, paperId));
  return theRow(rows).sealed;
}

/** Starting again changes nothing. */
export async function startAttempt(tx: Db, attempt: LockedAttempt, now: Date): Promise<void> {
  if (attempt.startedAt) return;
  requireOpened(attempt, now);
  if (attempt.expiredAt || (attempt.deadlineAt && attempt.deadlineAt <= now)) {
    throw conflict('마감 시각이 지나 응시할 수 없습니다. 강사에게 문의해주세요.', { expired: true });
  }
  if (attempt.kind === 'practice') await requirePracticeAllowed(tx, attempt);
  await startClock(tx, attempt, now);
}
