import { eq } from 'drizzle-orm';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { lateAnswers } from '../platform/db/schema/late-answers.ts';
import { answers } from '../platform/db/schema/submissions.ts';
import { conflict, found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { addAnswers, isAnswerTo, workBuiltOn } from './amend-submission.ts';
import { lockAttempt, submissionIdOf } from './attempt-queries.ts';
import { remember } from './draft-history.ts';
import { storeSubmission } from './store-submission.ts';

const GONE = '그사이 학생의 글이 새로 도착했거나 응시가 다시 열렸습니다. 목록을 다시 확인해주세요.';

const REFUSALS = {
  review: '이 문제의 답안에는 강사가 저장한 첨삭이 있어 바꿀 수 없습니다.',
  'review draft':
    '이 문제의 답안에는 작성 중인 첨삭이 있어 바꿀 수 없습니다. 첨삭 화면에서 ‘처음부터’를 눌러 지운 뒤 다시 시도해주세요.',
  rewrite: '학생이 다시 쓰기를 시작한 답안이어서 바꿀 수 없습니다.',
};

/** Makes a late text the question's answer, to be marked afresh. The answer that it replaces joins the draft's history. */
export async function acceptLateAnswer(ctx: Context, tx: Db, teacher: Actor, id: number): Promise<void> {
  const isAsked = eq(lateAnswers.id, id);
  const [key] = await tx
    .select({ assessmentId: attempts.assessmentId, studentId: attempts.studentId })
    .from(lateAnswers)
    .innerJoin(attempts, eq(attempts.id, lateAnswers.attemptId))
    .where(isAsked);
  const attempt = await lockAttempt(tx, found(key, GONE));
  const late = found((await tx.select().from(lateAnswers).where(isAsked))[0], GONE);
  if (late.acceptedAt) return;
  if (!attempt.submittedAt && !attempt.expiredAt) throw conflict('응시가 다시 열려 있어 학생이 이어서 쓸 수 있습니다.');

  const { questionId, content } = late;
  const work = { answers: [{ question_id: questionId, content }], enteredByName: teacher.name };
  if (attempt.submittedAt) {
    const submissionId = await submissionIdOf(tx, attempt.id);
    const built = await workBuiltOn(tx, isAnswerTo(submissionId, questionId));
    if (built) throw conflict(REFUSALS[built]);
    for (const replaced of await tx.delete(answers).where(isAnswerTo(submissionId, questionId)).returning()) {
      const text = { content: replaced.content, savedAt: attempt.submittedAt, rescued: true };
      await remember(tx, { attemptId: attempt.id, questionId }, text);
    }
    await addAnswers(ctx, tx, attempt, submissionId, work);
  } else await storeSubmission(ctx, tx, attempt, work);
  await tx.update(lateAnswers).set({ acceptedAt: ctx.now(), acceptedByName: teacher.name }).where(isAsked);
}
