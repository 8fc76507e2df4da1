import { eq } from 'drizzle-orm';
import { questionHeading } from '../../contract/question-heading.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { rewrites } from '../platform/db/schema/rewrites.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { forbidden } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { addParticipants } from './assign.ts';
import { lockAttempt } from './attempt-queries.ts';
import { startClock } from './deadline.ts';
import { writeDraft } from './draft-rows.ts';
import { lockStudent } from './personal.ts';
import { type AnswerToRewrite, findRewriteOf, getAnswer } from './rewrite-queries.ts';
import { whyNoRewrite } from './rewrite-rules.ts';

async function createRewrite(ctx: Context, tx: Db, original: AnswerToRewrite): Promise<number> {
  const { answer, studentId, paper, question, settings, link } = original;
  const round = (link?.round ?? 0) + 1;
  const now = ctx.now();
  const { assessmentId } = theRow(
    await tx
      .insert(assessments)
      .values({
        kind: 'rewrite',
        paperId: paper.id,
        title: `다시 쓰기${round > 1 ? ` ${round}회` : ''} · ${paper.title}`,
        description: questionHeading(question.number, question.title),
        settings: { result_release: settings.result_release, duration_minutes: null },
        ownerId: studentId,
        createdAt: now,
      })
      .returning({ assessmentId: assessments.id }),
  );
  await tx.insert(rewrites).values({ assessmentId, answerId: answer.id, snapshotId: answer.snapshotId, round });
  await addParticipants(ctx, tx, assessmentId, [studentId]);
  const attempt = await lockAttempt(tx, { assessmentId, studentId });
  await startClock(tx, attempt, now);
  await writeDraft(tx, { attemptId: attempt.id, questionId: answer.questionId }, answer.content, 1, now);
  return assessmentId;
}

/** The id of the assessment in which the student rewrites this answer, made if there is none. */
export function openRewrite(ctx: Context, student: Actor, answerId: number): Promise<number> {
  return ctx.db.transaction(async (tx) => {
    await lockStudent(tx, student.id);
    // Reopening the first attempt would take the answer away.
    await tx.select({ id: reviews.id }).from(reviews).where(eq(reviews.answerId, answerId)).for('key share');
    const original = await getAnswer(tx, student, answerId);
    const reason = await whyNoRewrite(tx, original);
    if (reason) throw forbidden(reason);
    return (await findRewriteOf(tx, answerId))?.assessment_id ?? createRewrite(ctx, tx, original);
  });
}
