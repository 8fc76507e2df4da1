import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import type { AssessmentSettings } from '../../contract/calls/assessments.ts';
import { durationIn } from '../papers/assignments.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { papers } from '../platform/db/schema/papers.ts';
import { conflict } from '../platform/http/errors.ts';

/** Long enough for a save sent at the deadline to arrive over a slow connection. */
const GRACE_MS = 5_000;

type AttemptRow = typeof attempts.$inferSelect;
type Ending = Pick<AttemptRow, 'submittedAt' | 'expiredAt' | 'deadlineAt'>;

/** A deadline at or before this moment has used up its grace. */
export const graceCutoff = (now: Date) => new Date(now.getTime() - GRACE_MS);

/** Written as the partial index has it. */
export const IS_OPEN = sql`${attempts.submittedAt} is null and ${attempts.expiredAt} is null`;

/** Whether time is up for an attempt that nothing has ended yet. */
export const isOverdue = (attempt: Ending, now: Date) =>
  !attempt.submittedAt && !attempt.expiredAt && attempt.deadlineAt !== null && attempt.deadlineAt <= graceCutoff(now);

export const hasEnded = (attempt: Ending, now: Date) =>
  attempt.submittedAt !== null || attempt.expiredAt !== null || isOverdue(attempt, now);

/** Whether a request arrived before the clock, and nothing else, ended an attempt. */
export const wasInTime = (attempt: AttemptRow, arrivedAt: Date) =>
  attempt.startedAt !== null &&
  (attempt.autoSubmitted || !attempt.submittedAt) &&
  attempt.deadlineAt !== null &&
  attempt.deadlineAt > graceCutoff(arrivedAt);

export const timeIsUp = (held = {}) =>
  conflict('시험 시간이 끝나 답안을 더 저장하거나 제출할 수 없습니다.', { expired: true, ...held });

export const opensLater = ({ opens_at }: AssessmentSettings, now: Date) => opens_at != null && new Date(opens_at) > now;

/** A started attempt keeps the duration that its paper had then. */
export function durationOf(settings: AssessmentSettings, paperMinutes: number | null, attempt: AttemptRow | null) {
  if (settings.duration_minutes !== undefined) return settings.duration_minutes;
  return attempt?.startedAt ? attempt.paperMinutes : paperMinutes;
}

/** `least` passes over a null, so an attempt has no deadline only if it has neither limit. */
const DEADLINE = sql`(case
  when ${attempts.reopenedAt} is not null then ${attempts.reopenedUntil}
  else least(
    ${attempts.startedAt} + ${durationIn(assessments.settings, attempts.paperMinutes)} * interval '1 minute',
    (${assessments.settings} ->> 'due_at')::timestamptz
  ) end + ${attempts.extraMinutes} * interval '1 minute')`;

/** The one place where deadlines are worked out. Called after every change to what they depend on. */
export async function refreshDeadlines(tx: Db, which: SQL, now: Date): Promise<void> {
  const moment = sql`${now.toISOString()}::timestamptz`;
  await tx
    .update(attempts)
    .set({
      // A running clock is cut back to the present at most, which leaves the grace for the last words.
      deadlineAt: sql`case when ${attempts.startedAt} is not null and ${DEADLINE} < ${moment}
        then least(${attempts.deadlineAt}, ${moment}) else ${DEADLINE} end`,
      expiredAt: sql`case when ${DEADLINE} <= ${moment} then ${attempts.expiredAt} end`,
    })
    .from(assessments)
    .where(and(eq(assessments.id, attempts.assessmentId), isNull(attempts.submittedAt), which));
}

/** The caller has locked the attempt and checked that it may start. */
export async function startClock(tx: Db, { id, paperId }: { id: number; paperId: number }, now: Date): Promise<void> {
  const paperMinutes = sql`(select ${papers.durationMinutes} from ${papers} where ${papers.id} = ${paperId})`;
  await tx.update(attempts).set({ startedAt: now, paperMinutes }).where(eq(attempts.id, id));
  await refreshDeadlines(tx, eq(attempts.id, id), now);
}
