import { and, eq, gt, lte } from 'drizzle-orm';
import { PARENT_LIMITS, type Period } from '../../../contract/calls/parents.ts';
import { holdStudent } from '../../people/hold-student.ts';
import type { Context } from '../../platform/context.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { parentLinks } from '../../platform/db/schema/results.ts';
import { theRow } from '../../platform/db/sql.ts';
import { conflict, found } from '../../platform/http/errors.ts';
import { randomToken, sha256 } from '../../platform/tokens.ts';
import { classAverages } from './averages.ts';
import { composeReport } from './compose.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const DEAD_LINK = '기간이 지났거나 취소된 링크입니다. 학원에 새 링크를 요청해주세요.';

const LINK = {
  id: parentLinks.id,
  first_day: parentLinks.firstDay,
  last_day: parentLinks.lastDay,
  created_by_name: parentLinks.createdByName,
  expires_at: parentLinks.expiresAt,
};

export const liveLinks = ({ db, now }: Context, studentId: number) =>
  db
    .select(LINK)
    .from(parentLinks)
    .where(and(eq(parentLinks.studentId, studentId), gt(parentLinks.expiresAt, now())))
    .orderBy(parentLinks.id);

export async function createLink(ctx: Context, by: string, student: { id: number; name: string }, period: Period) {
  const { linkDays, linksPerStudent } = PARENT_LIMITS;
  const { pinned } = await composeReport(ctx, { student, period, averageOf: classAverages(ctx.db) });
  const code = randomToken();
  const link = {
    studentId: student.id,
    firstDay: period.first_day,
    lastDay: period.last_day,
    codeHash: sha256(code),
    pinned,
    createdByName: by,
    expiresAt: new Date(ctx.now().getTime() + linkDays * DAY_MS),
  };
  return ctx.db.transaction(async (tx) => {
    await holdStudent(tx, student.id);
    const isTheirs = eq(parentLinks.studentId, student.id);
    await tx.delete(parentLinks).where(and(isTheirs, lte(parentLinks.expiresAt, ctx.now())));
    if ((await tx.$count(parentLinks, isTheirs)) >= linksPerStudent) {
      throw conflict(`한 학생의 링크는 ${linksPerStudent}개까지 만들 수 있습니다. 쓰지 않는 링크를 취소해주세요.`);
    }
    return { code, ...theRow(await tx.insert(parentLinks).values(link).returning(LINK)) };
  });
}

/** The student's own results and the note are read afresh, so a correction or a withdrawal shows at once. */
export async function openLink(ctx: Context, code: string) {
  const [row] = await ctx.db
    .select({ ...LINK, pinned: parentLinks.pinned, student: { id: users.id, name: users.name } })
    .from(parentLinks)
    .innerJoin(users, eq(users.id, parentLinks.studentId))
    .where(and(eq(parentLinks.codeHash, sha256(code)), gt(parentLinks.expiresAt, ctx.now())));
  const { student, pinned, ...link } = found(row, DEAD_LINK);
  const { report } = await composeReport(ctx, {
    student,
    period: link,
    averageOf: async (assessmentId) => pinned.averages[assessmentId] ?? null,
    excerptReviewId: pinned.excerptReviewId,
  });
  return { ...report, expires_at: link.expires_at };
}
