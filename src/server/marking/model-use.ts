import { desc, eq, gt, lt, sql } from 'drizzle-orm';
import { MODEL_LIMITS, type ModelPrices, type ModelUse } from '../../contract/calls/model-settings.ts';
import { roundHalfUp, sum } from '../../contract/scores.ts';
import { onSeoulClock } from '../../korean/seoul-time.ts';
import type { TokenUsage } from '../../marking/judge.ts';
import type { RequestHooks } from '../../marking/llm/request.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { modelUse } from '../platform/db/schema/submissions.ts';
import type { LlmSettings } from '../platform/llm-settings.ts';
import { countUse, refundUse } from '../platform/throttle.ts';
import { readPrices } from './saved-model.ts';

const DAY_SECONDS = 24 * 60 * 60;

const dayInSeoul = (now: Date) => onSeoulClock(now).toISOString().slice(0, 10);

export type Tokens = Pick<TokenUsage, 'inputTokens' | 'outputTokens'>;

/** Counts one answer against today's limits. Where one is reached, counts nothing and gives the cause. */
export async function spendAllowance(
  db: Db,
  { dailyLimit, studentDailyLimit }: LlmSettings,
  now: Date,
  studentId?: number,
): Promise<string | undefined> {
  const day = dayInSeoul(now);
  const studentKey = studentId && `model:${day}:${studentId}`;
  if (studentKey && (await countUse(db, studentKey, DAY_SECONDS, now)).count > studentDailyLimit) {
    await refundUse(db, studentKey);
    return `이 학생이 하루 AI 채점 한도(${studentDailyLimit}건)에 도달했습니다. 강사가 요청하는 재평가는 이 한도에 들지 않습니다.`;
  }
  await db.insert(modelUse).values({ day }).onConflictDoNothing();
  const [counted] = await db
    .update(modelUse)
    .set({ answers: sql`${modelUse.answers} + 1` })
    .where(sql`${eq(modelUse.day, day)} and ${lt(modelUse.answers, dailyLimit)}`)
    .returning();
  if (counted) return undefined;
  if (studentKey) await refundUse(db, studentKey);
  return `학원의 하루 AI 채점 한도(${dailyLimit}건)에 도달했습니다. 한국 시간 자정이 지나면 다시 요청할 수 있습니다.`;
}

/** Adds up what the model reports, for `recordTokens`. */
export function tokenCounter() {
  const tokens: Tokens = { inputTokens: 0, outputTokens: 0 };
  const onUsage = (usage: Tokens) => {
    tokens.inputTokens += usage.inputTokens;
    tokens.outputTokens += usage.outputTokens;
  };
  return { tokens, onUsage };
}

export async function recordTokens(db: Db, now: Date, tokens: Tokens): Promise<void> {
  await db
    .insert(modelUse)
    .values({ day: dayInSeoul(now), ...tokens })
    .onConflictDoUpdate({
      target: modelUse.day,
      set: {
        inputTokens: sql`${modelUse.inputTokens} + ${tokens.inputTokens}`,
        outputTokens: sql`${modelUse.outputTokens} + ${tokens.outputTokens}`,
      },
    });
}

/** Runs work that calls the model, and records its tokens however it ends. */
export async function countingTokens<Result>(
  { db, now }: Context,
  work: (hooks: RequestHooks, tokens: Tokens) => Promise<Result>,
): Promise<Result> {
  const { tokens, onUsage } = tokenCounter();
  try {
    return await work({ onUsage }, tokens);
  } finally {
    if (tokens.inputTokens + tokens.outputTokens > 0) await recordTokens(db, now(), tokens);
  }
}

/** In whole won. A provider's discount on cached input is left out. */
export function costOf({ inputTokens, outputTokens }: Tokens, { input_price, output_price }: ModelPrices) {
  if (input_price === null || output_price === null) return null;
  return roundHalfUp((inputTokens * input_price + outputTokens * output_price) / 1e6);
}

export async function useByDay(db: Db, now: Date): Promise<ModelUse> {
  const dayBefore = dayInSeoul(new Date(now.getTime() - MODEL_LIMITS.daysOfUse * DAY_SECONDS * 1000));
  const rows = await db.select().from(modelUse).where(gt(modelUse.day, dayBefore)).orderBy(desc(modelUse.day));
  const prices = await readPrices(db);
  const days = rows.map((row) => ({
    day: row.day,
    answers: row.answers,
    input_tokens: row.inputTokens,
    output_tokens: row.outputTokens,
    cost: costOf(row, prices),
  }));
  const totalOf = (column: Exclude<keyof (typeof days)[number], 'day'>) => sum(days.map((day) => day[column] ?? 0));
  const total = {
    answers: totalOf('answers'),
    input_tokens: totalOf('input_tokens'),
    output_tokens: totalOf('output_tokens'),
    cost: prices.input_price === null || prices.output_price === null ? null : totalOf('cost'),
  };
  return { ...prices, days, total };
}

export async function usageToday(db: Db, now: Date) {
  const [row] = await db
    .select()
    .from(modelUse)
    .where(eq(modelUse.day, dayInSeoul(now)));
  return { answers: row?.answers ?? 0, input_tokens: row?.inputTokens ?? 0, output_tokens: row?.outputTokens ?? 0 };
}
