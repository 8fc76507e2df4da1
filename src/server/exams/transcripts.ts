import { and, eq, type SQL, sql } from 'drizzle-orm';
import { BODY, PAGE } from '../../contract/answer-sheet.ts';
import type { PhotoPlace } from '../../contract/calls/photos.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { countCharacters } from '../../korean/count.ts';
import { MarkingError } from '../../marking/index.ts';
import { transcribe } from '../../marking/llm/index.ts';
import { currentJudging } from '../marking/current-judging.ts';
import { countingTokens, spendAllowance } from '../marking/model-use.ts';
import { queueMarking } from '../marking/runs.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { reviewDrafts } from '../platform/db/schema/desk.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { answers, reviews, runs } from '../platform/db/schema/submissions.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict, found, HttpError } from '../platform/http/errors.ts';
import type { Author } from '../platform/revisions.ts';
import type { Actor } from '../platform/sessions.ts';
import { recountSubmission } from './amend-submission.ts';
import { lockAttempt } from './attempt-queries.ts';
import { lockPlace } from './photo-place.ts';
import { isPhotoOf, PAGE_ORDER } from './photo-queries.ts';
import { ownWorkOnly, reviewsVisibleTo } from './policy.ts';
import { selectOverReviews } from './result-joins.ts';

export const NO_VISION_MODEL = '사진을 읽는 AI 모델이 설정되어 있지 않습니다.';
const HAS_TEXT = '이미 글이 있는 답안입니다. 제출되었거나 확정한 글은 바꿀 수 없습니다.';

export const canTranscribe = async (ctx: Context) => (await currentJudging(ctx)).llm?.vision === true;

/** An answer's pages for a model. Our own sheets lose their head and foot, which say whose they are. */
export async function pagesToRead({ db, images }: Context, which: SQL | undefined): Promise<Uint8Array[]> {
  const { default: sharp } = await import('sharp');
  const pages = await db
    .select()
    .from(photos)
    .where(which)
    .orderBy(...PAGE_ORDER);
  return Promise.all(
    pages.map(async ({ imageHash, sheet, width, height }) => {
      const bytes = await images.read(imageHash);
      if (!sheet) return bytes;
      const rowAt = (millimetres: number) => Math.round((millimetres / PAGE.height) * height);
      const body = { left: 0, width, top: rowAt(BODY.top), height: rowAt(BODY.bottom - BODY.top) };
      return sharp(bytes).extract(body).jpeg().toBuffer();
    }),
  );
}

/** One attempt, since the caller is waiting. Nothing is stored. */
export async function proposeTranscript(ctx: Context, actor: Actor, place: PhotoPlace) {
  const { db, now } = ctx;
  const { studentId, attemptId, questionId, submitted } = await db.transaction((tx) =>
    lockPlace(tx, actor, place, now()),
  );
  const { llm } = await currentJudging(ctx);
  if (!llm?.vision) throw conflict(NO_VISION_MODEL);
  if (submitted?.content) throw conflict(HAS_TEXT);
  const images = await pagesToRead(ctx, isPhotoOf(studentId, attemptId, questionId));
  if (images.length === 0) throw conflict('읽을 사진이 없습니다. 사진을 먼저 붙여주세요.');

  const spent = await spendAllowance(db, llm, now(), ownWorkOnly(actor));
  if (spent) throw new HttpError(429, { detail: `사진 읽기도 AI 채점 한도에 들어갑니다. ${spent}` });
  return countingTokens(ctx, (hooks) => transcribe(llm, images, hooks)).catch((error) => {
    throw error instanceof MarkingError ? new HttpError(502, { detail: error.message }) : error;
  });
}

/** The caller has locked the answer's review. */
export async function makeAnswerText(tx: Db, answerId: number, content: string, { by, at }: Author): Promise<void> {
  const wordCount = countCharacters(content).withoutSpaces;
  await tx
    .update(answers)
    .set({ content, wordCount, transcribedByName: by, transcribedAt: at })
    .where(eq(answers.id, answerId));
  await tx
    .update(reviews)
    .set({ transcript: null, transcribing: null, transcriptError: null })
    .where(eq(reviews.answerId, answerId));
}

/** Results of a model's transcript point into its words, so they go when it is corrected. A teacher's work does not. */
async function forgetResults(tx: Db, review: typeof reviews.$inferSelect): Promise<void> {
  const hasNotes = sql`jsonb_path_exists(${reviewDrafts.form}, '$.**.annotations[*]')`;
  if (review.revisedScore !== null) throw conflict('첨삭을 저장한 뒤에는 글을 고칠 수 없습니다.');
  if (await tx.$count(reviewDrafts, and(eq(reviewDrafts.reviewId, review.id), hasNotes))) {
    throw conflict('글 위에 남긴 첨삭이 있어 글을 고칠 수 없습니다. 그 첨삭을 먼저 지워주세요.');
  }
  await tx
    .update(reviews)
    .set({ latestRunId: null, latestDoneRunId: null, reviewedRunId: null, latestIsFlagged: false })
    .where(eq(reviews.id, review.id));
  await tx.delete(runs).where(eq(runs.answerId, review.answerId));
}

/** Only once, because evidence and annotations point into the text. */
export function confirmTranscript(ctx: Context, teacher: Actor, answerId: number, content: string): Promise<void> {
  return ctx.db.transaction(async (tx) => {
    const isOwn = eq(answers.id, answerId);
    const [key] = await selectOverReviews(tx, {
      assessmentId: reviews.assessmentId,
      studentId: reviews.studentId,
    }).where(and(isOwn, reviewsVisibleTo(teacher)));
    const attempt = await lockAttempt(tx, found(key, MESSAGES.answerNotFound));
    const [locked] = await tx.select().from(reviews).where(eq(reviews.answerId, answerId)).for('no key update');
    const review = found(locked, MESSAGES.answerNotFound);
    const answer = theRow(await tx.select().from(answers).where(isOwn));
    if (answer.content === content) return;
    if (answer.content !== '') throw conflict(HAS_TEXT);

    const isMarked = review.transcript === content;
    if (review.transcript !== null && !isMarked) await forgetResults(tx, review);
    await makeAnswerText(tx, answerId, content, { by: teacher.name, at: ctx.now() });
    await recountSubmission(tx, attempt.id, answer.submissionId);
    if (!isMarked) await queueMarking(ctx, tx, [answerId], { byStaff: true });
  });
}
