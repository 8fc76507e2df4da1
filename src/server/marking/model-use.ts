import { eq, lt, sql } from 'drizzle-orm';
import { onSeoulClock } from '../../korean/seoul-time.ts';
import type { TokenUsage } from '../../marking/judge.ts';
import type { Db } from '../platform/db/database.ts';
import { modelUse } from '../platform/db/schema/submissions.ts';
import type { LlmSettings } from '../platform/llm-settings.ts';
import { countUse, refundUse } from '../platform/throttle.ts';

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

export async function usageToday(db: Db, now: Date) {
  const [row] = await db
    .select()
    .from(modelUse)
    .where(eq(modelUse.day, dayInSeoul(now)));
  return { answers: row?.answers ?? 0, input_tokens: row?.inputTokens ?? 0, output_tokens: row?.outputTokens ?? 0 };
}
