import { and, desc, eq, gt, isNotNull, isNull, ne, notInArray, sql } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Ranked } from '../../contract/by-role.ts';
import type { Context } from './context.ts';
import { batched } from './db/batched.ts';
import type { Db } from './db/database.ts';
import { prepared } from './db/prepared.ts';
import { sessions, users } from './db/schema/accounts.ts';
import { cookieOptions } from './http/address.ts';
import { forbidden } from './http/errors.ts';
import { randomToken, sha256 } from './tokens.ts';

export const SESSION_COOKIE = 'nonsul_session';
const LIFETIME_SECONDS = 30 * 24 * 60 * 60;
/** For one user. Beyond it the oldest ends. */
const MOST_SESSIONS = 1000;

/** Who is acting, by the session alone. */
export interface Actor extends Ranked {
  id: number;
  name: string;
}

export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
}

const tokenHashOf = (request: FastifyRequest) => sha256(request.cookies[SESSION_COOKIE] ?? '');

// Given an array, PostgreSQL would plan this anew for each request, and given a plain join it would read both tables.
const sessionsByToken = prepared('sessions-by-token', (db) => {
  const session = db
    .select({
      tokenHash: sessions.tokenHash,
      expiresAt: sessions.expiresAt,
      id: users.id,
      role: users.role,
      staff_level: users.staff_level,
      name: users.name,
    })
    .from(sessions)
    .innerJoin(users, and(eq(users.id, sessions.userId), isNull(users.archivedAt)))
    .where(sql`${sessions.tokenHash} = asked`)
    .limit(1)
    .as('session');
  const { tokenHash, expiresAt, id, role, staff_level, name } = session;
  return db
    .select({ tokenHash, expiresAt, actor: { id, role, staff_level, name } })
    .from(sql`json_array_elements_text(${sql.placeholder('asked')}::text::json) as asked`)
    .crossJoinLateral(session);
});

const findSession = batched(async (db, tokenHashes: string[]) => {
  const rows = await sessionsByToken(db).execute({ asked: JSON.stringify(tokenHashes) });
  return tokenHashes.map((tokenHash) => rows.find((row) => row.tokenHash === tokenHash));
});

export async function findActor({ db, now }: Context, request: FastifyRequest): Promise<Actor | null> {
  if (!request.cookies[SESSION_COOKIE]) return null;
  const session = await findSession(db, tokenHashOf(request));
  return session && session.expiresAt > now() ? session.actor : null;
}

/** Replaces the session that this browser had, so that a shared computer keeps none of the last user's. */
export async function startSession(ctx: Context, { request, reply }: Exchange, userId: number): Promise<void> {
  if (await ctx.db.$count(users, and(eq(users.id, userId), isNotNull(users.archivedAt)))) {
    throw forbidden('수강이 끝나 보관된 계정입니다. 다시 이용하려면 학원에 문의해주세요.');
  }
  const token = randomToken();
  const expiresAt = new Date(ctx.now().getTime() + LIFETIME_SECONDS * 1000);
  await ctx.db.delete(sessions).where(eq(sessions.tokenHash, tokenHashOf(request)));
  const own = eq(sessions.userId, userId);
  const kept = ctx.db
    .select({ tokenHash: sessions.tokenHash })
    .from(sessions)
    .where(and(own, gt(sessions.expiresAt, ctx.now())))
    .orderBy(desc(sessions.expiresAt))
    .limit(MOST_SESSIONS - 1);
  await ctx.db.delete(sessions).where(and(own, notInArray(sessions.tokenHash, kept)));
  await ctx.db.insert(sessions).values({ tokenHash: sha256(token), userId, expiresAt });
  reply.setCookie(SESSION_COOKIE, token, { ...cookieOptions(ctx.config, request), maxAge: LIFETIME_SECONDS });
}

export async function endSession(ctx: Context, { request, reply }: Exchange): Promise<void> {
  await ctx.db.delete(sessions).where(eq(sessions.tokenHash, tokenHashOf(request)));
  reply.clearCookie(SESSION_COOKIE, cookieOptions(ctx.config, request));
}

/** Logs a user out everywhere, but for the request given. */
export async function endSessionsOf(db: Db, userId: number, except?: FastifyRequest): Promise<void> {
  await db
    .delete(sessions)
    .where(and(eq(sessions.userId, userId), except && ne(sessions.tokenHash, tokenHashOf(except))));
}
