import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { attempts, drafts } from '../platform/db/schema/assessments.ts';
import { lateAnswers } from '../platform/db/schema/late-answers.ts';
import { participantsOf } from './assessment-queries.ts';
import { participantView } from './assessment-views.ts';
import { IS_PENDING } from './late-answers.ts';

/** Reads the counts stored beside the drafts, never their text. */
export async function presentProgress(db: Db, assessmentId: number) {
  const participants = await participantsOf(db, assessmentId);
  const tallies = await db
    .select({
      attemptId: drafts.attemptId,
      characters: sql<number>`sum(${drafts.characters})::int`,
      answered: sql<number>`(count(*) filter (where ${drafts.characters} > 0))::int`,
      savedAt: sql`max(${drafts.savedAt})`.mapWith(drafts.savedAt),
    })
    .from(drafts)
    .innerJoin(attempts, eq(attempts.id, drafts.attemptId))
    .where(eq(attempts.assessmentId, assessmentId))
    .groupBy(drafts.attemptId);
  const late = await db
    .select({ attemptId: lateAnswers.attemptId })
    .from(lateAnswers)
    .innerJoin(attempts, eq(attempts.id, lateAnswers.attemptId))
    .where(and(eq(attempts.assessmentId, assessmentId), IS_PENDING));
  const byAttempt = new Map(tallies.map((tally) => [tally.attemptId, tally]));
  return participants.map((participant) => {
    const { attempt } = participant;
    const tally = byAttempt.get(attempt.id);
    return {
      ...participantView(participant),
      characters: attempt.submittedCharacters ?? tally?.characters ?? 0,
      answered_questions: attempt.submittedAnswers ?? tally?.answered ?? 0,
      late_answers: late.filter(({ attemptId }) => attemptId === attempt.id).length,
      last_saved_at: tally?.savedAt ?? null,
    };
  });
}
