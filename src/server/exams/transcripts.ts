import { and, eq, sql } from 'drizzle-orm';
import type { PhotoPlace } from '../../contract/calls/photos.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { countCharacters } from '../../korean/count.ts';
import { MarkingError } from '../../marking/index.ts';
import { transcribe } from '../../marking/llm/index.ts';
import { currentJudging } from '../marking/current-judging.ts';
import { recordTokens, spendAllowance, tokenCounter } from '../marking/model-use.ts';
import { queueMarking } from '../marking/runs.ts';
import type { Context } from '../platform/context.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { answers, reviews, submissions } from '../platform/db/schema/submissions.ts';
import { conflict, found, HttpError } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { lockAttempt } from './attempt-queries.ts';
import { lockPlace } from './photo-place.ts';
import { isPhotoOf, PAGE_ORDER } from './photo-queries.ts';
import { ownWorkOnly, reviewsVisibleTo } from './policy.ts';

const HAS_TEXT = '이미 글이 있는 답안입니다. 제출되었거나 확정한 글은 바꿀 수 없습니다.';

/** One attempt, since the caller is waiting. Nothing is stored. */
export async function proposeTranscript(ctx: Context, actor: Actor, place: PhotoPlace) {
  const { db, now } = ctx;
  const { studentId, attemptId, questionId, submitted } = await db.transaction((tx) =>
    lockPlace(tx, actor, place, now()),
  );
  const { llm } = await currentJudging(ctx);
  if (!llm?.vision) throw conflict('사진을 읽는 AI 모델이 설정되어 있지 않습니다.');
  if (submitted?.content) throw conflict(HAS_TEXT);
  const sheets = await db
    .select({ hash: photos.imageHash })
    .from(photos)
    .where(isPhotoOf(studentId, attemptId, questionId))
    .orderBy(...PAGE_ORDER);
  if (sheets.length === 0) throw conflict('읽을 사진이 없습니다. 사진을 먼저 붙여주세요.');
  const images = await Promise.all(sheets.map(({ hash }) => ctx.images.read(hash)));

  const spent = await spendAllowance(db, llm, now(), ownWorkOnly(actor));
  if (spent) throw new HttpError(429, { detail: `사진 읽기도 AI 채점 한도에 들어갑니다. ${spent}` });
  const { tokens, onUsage } = tokenCounter();
  try {
    return await transcribe(llm, images, { onUsage });
  } catch (error) {
    throw error instanceof MarkingError ? new HttpError(502, { detail: error.message }) : error;
  } finally {
    await recordTokens(db, now(), tokens);
  }
}

/** Only once, because evidence and annotations point into the text. */
export function confirmTranscript(ctx: Context, teacher: Actor, answerId: number, content: string): Promise<void> {
  return ctx.db.transaction(async (tx) => {
    const [key] = await tx
      .select({ assessmentId: submissions.assessmentId, studentId: submissions.studentId })
      .from(answers)
      .innerJoin(submissions, eq(submissions.id, answers.submissionId))
      .innerJoin(reviews, eq(reviews.answerId, answers.id))
      .where(and(eq(answers.id, answerId), reviewsVisibleTo(teacher)));
    const attempt = await lockAttempt(tx, found(key, MESSAGES.answerNotFound));
    const { withSpaces, withoutSpaces } = countCharacters(content);
    const [confirmed] = await tx
      .update(answers)
      .set({ content, wordCount: withoutSpaces, transcribedByName: teacher.name, transcribedAt: ctx.now() })
      .where(and(eq(answers.id, answerId), eq(answers.content, '')))
      .returning({ id: answers.id });
    if (!confirmed) {
      const isRepeat = await tx.$count(answers, and(eq(answers.id, answerId), eq(answers.content, content)));
      if (isRepeat) return;
      throw conflict(HAS_TEXT);
    }
    await tx
      .update(attempts)
      .set({ submittedCharacters: sql`${attempts.submittedCharacters} + ${withSpaces}` })
      .where(eq(attempts.id, attempt.id));
    await queueMarking(ctx, tx, [answerId], { byStaff: true });
  });
}
