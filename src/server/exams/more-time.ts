import { eq } from 'drizzle-orm';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { answers, submissions } from '../platform/db/schema/submissions.ts';
import { conflict } from '../platform/http/errors.ts';
import { workBuiltOn } from './amend-submission.ts';
import { type LockedAttempt, submissionIdOf } from './attempt-queries.ts';
import { durationOf, refreshDeadlines } from './deadline.ts';
import { replaceDraft } from './draft-rows.ts';
import { returnLateAnswers } from './late-answers.ts';
import { answerTextsOf } from './submission-queries.ts';
import { settle } from './time-up.ts';

const MINUTE_MS = 60_000;

const REFUSALS = {
  review: '강사가 저장한 첨삭이 있어 다시 열 수 없습니다. 다시 쓰게 하려면 새 평가를 배정해주세요.',
  'review draft':
    '강사가 작성 중인 첨삭이 있어 다시 열 수 없습니다. 첨삭 화면에서 ‘처음부터’를 눌러 지운 뒤 다시 열어주세요.',
  rewrite: '학생이 다시 쓰기를 시작한 답안이 있어 다시 열 수 없습니다.',
};

const minutesAllowed = (attempt: LockedAttempt) => durationOf(attempt.settings, attempt.currentPaperMinutes, attempt);

export async function extendAttempt({ now }: Context, tx: Db, attempt: LockedAttempt, minutes: number): Promise<void> {
  if (attempt.submittedAt || attempt.expiredAt) {
    throw conflict('이미 끝난 응시에는 시간을 더할 수 없습니다. 응시를 다시 열어주세요.');
  }
  const willBeTimed = !attempt.startedAt && !attempt.reopenedAt && minutesAllowed(attempt) !== null;
  if (!attempt.deadlineAt && !willBeTimed) throw conflict('시간 제한이 없는 응시에는 시간을 더할 수 없습니다.');
  const own = eq(attempts.id, attempt.id);
  await tx
    .update(attempts)
    .set({ extraMinutes: attempt.extraMinutes + minutes })
    .where(own);
  await refreshDeadlines(tx, own, now());
}

export const NOT_SUBMITTED = {
  submittedAt: null,
  submittedCharacters: null,
  submittedAnswers: null,
  autoSubmitted: false,
};

/** Turns a submission back into drafts. Its automatic marking goes with it; a teacher's work never does. */
export async function withdrawSubmission(tx: Db, attemptId: number, now: Date): Promise<void> {
  const submissionId = await submissionIdOf(tx, attemptId);
  const built = await workBuiltOn(tx, eq(answers.submissionId, submissionId));
  if (built) throw conflict(REFUSALS[built]);
  for (const { question_id: questionId, content } of await answerTextsOf(tx, submissionId)) {
    await replaceDraft(tx, { attemptId, questionId }, content, now);
  }
  await tx.delete(submissions).where(eq(submissions.id, submissionId));
}

/** Untimed work that is given no minutes runs to its due time, or without end once that has passed. */
function reopening({ settings }: LockedAttempt, minutes: number | null, now: Date) {
  if (minutes !== null) return { reopenedAt: now, reopenedUntil: new Date(now.getTime() + minutes * MINUTE_MS) };
  // With no deadline of its own, the attempt follows the due time wherever that is moved.
  const isStillDue = settings.due_at && new Date(settings.due_at) > now;
  return { reopenedAt: isStillDue ? null : now, reopenedUntil: null };
}

export async function reopenAttempt(ctx: Context, tx: Db, locked: LockedAttempt, minutes?: number | null) {
  const attempt = await settle(ctx, tx, locked);
  if (!attempt.submittedAt && !attempt.expiredAt) throw conflict('아직 끝나지 않은 응시는 다시 열 수 없습니다.');
  const now = ctx.now();
  if (attempt.submittedAt) await withdrawSubmission(tx, attempt.id, now);
  await returnLateAnswers(tx, attempt.id, now);
  const own = eq(attempts.id, attempt.id);
  await tx
    .update(attempts)
    .set({
      ...NOT_SUBMITTED,
      expiredAt: null,
      extraMinutes: 0,
      ...reopening(attempt, minutes ?? minutesAllowed(attempt), now),
    })
    .where(own);
  await refreshDeadlines(tx, own, now);
}
