import { inArray } from 'drizzle-orm';
import type { QuestionContent } from '../../contract/question.ts';
import { MarkingError } from '../../marking/index.ts';
import { imageIdsOf, type QuestionImages } from '../../marking/llm/question-text.ts';
import type { RequestHooks } from '../../marking/llm/request.ts';
import type { Context } from '../platform/context.ts';
import { paperImages } from '../platform/db/schema/papers.ts';
import { conflict, HttpError } from '../platform/http/errors.ts';
import type { LlmSettings } from '../platform/llm-settings.ts';
import { UNSEAL_FAILED } from '../platform/secrets.ts';
import { currentJudging } from './current-judging.ts';
import { countingTokens, spendAllowance } from './model-use.ts';

/** Within what providers take in one request. A result says so when some were left out. */
const MOST_IMAGES = 8;
const LARGEST_IMAGE_BYTES = 3_500_000;

/** The question's images, for a model that reads them. */
export async function imagesFor(
  { db, images }: Context,
  question: QuestionContent,
  { vision }: LlmSettings,
): Promise<QuestionImages> {
  const ids = vision ? imageIdsOf(question).slice(0, MOST_IMAGES) : [];
  if (ids.length === 0) return new Map();
  const rows = await db.select().from(paperImages).where(inArray(paperImages.id, ids)).orderBy(paperImages.id);
  const read = await Promise.all(rows.map(async (row) => ({ ...row, bytes: await images.read(row.sha256) })));
  return new Map(
    read
      .filter(({ bytes }) => bytes.length <= LARGEST_IMAGE_BYTES)
      .map(({ id, bytes, contentType }) => [id, { bytes, mediaType: contentType }]),
  );
}

export async function requireModel(ctx: Context): Promise<LlmSettings> {
  const { llm, configured } = await currentJudging(ctx);
  if (!llm) throw conflict(configured ? UNSEAL_FAILED : '설정된 언어 모델이 없습니다.');
  return llm;
}

/** Work that a teacher is waiting for: one attempt, counted as one answer against the academy's daily limit. */
export async function askModelNow<Result>(
  ctx: Context,
  ask: (llm: LlmSettings, hooks: RequestHooks) => Promise<Result>,
) {
  const llm = await requireModel(ctx);
  const spent = await spendAllowance(ctx.db, llm, ctx.now());
  if (spent) throw new HttpError(429, { detail: spent });
  return countingTokens(ctx, (hooks) => ask(llm, hooks)).catch((error) => {
    throw error instanceof MarkingError ? new HttpError(502, { detail: error.message }) : error;
  });
}
