import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { invites, users } from '../platform/db/schema/accounts.ts';
import { found } from '../platform/http/errors.ts';
import { endSessionsOf } from '../platform/sessions.ts';
import { randomToken, sha256 } from '../platform/tokens.ts';
import { holdStudent } from './hold-student.ts';

const LIFETIME_MS = 14 * 24 * 60 * 60 * 1000;
const DEAD_INVITE =
  '이미 사용했거나 기간이 지난 초대 링크입니다. 계정을 만들었다면 로그인하고, 아니라면 선생님께 새 링크를 요청해주세요.';

const isLive = (codeHash: string, now: Date) => and(eq(invites.codeHash, codeHash), gt(invites.expiresAt, now));

/** Replaces the user's earlier invite, if there was one. Call it in a transaction. */
export async function createInvite(tx: Db, userId: number, now: Date) {
  await holdStudent(tx, userId);
  const code = randomToken();
  const invite = { codeHash: sha256(code), expiresAt: new Date(now.getTime() + LIFETIME_MS) };
  await tx
    .insert(invites)
    .values({ userId, ...invite })
    .onConflictDoUpdate({ target: invites.userId, set: invite });
  return { code, expiresAt: invite.expiresAt };
}

export async function cancelInvite(db: Db, userId: number): Promise<void> {
  await db.delete(invites).where(eq(invites.userId, userId));
}

export async function findInvitee(db: Db, code: string, now: Date) {
  const [invitee] = await db
    .select({ name: users.name, username: users.username })
    .from(invites)
    .innerJoin(users, eq(users.id, invites.userId))
    .where(isLive(sha256(code), now));
  return found(invitee, DEAD_INVITE);
}

/** Gives the invitee's id and logs them out everywhere. If the transaction fails later, the invite is still good. */
export async function redeemInviteByHash(tx: Db, codeHash: string, now: Date): Promise<number> {
  const [invite] = await tx.delete(invites).where(isLive(codeHash, now)).returning();
  const { userId } = found(invite, DEAD_INVITE);
  await endSessionsOf(tx, userId);
  return userId;
}

export const redeemInvite = (tx: Db, code: string, now: Date) => redeemInviteByHash(tx, sha256(code), now);
