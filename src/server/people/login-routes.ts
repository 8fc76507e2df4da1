import { eq } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict, invalidField, unauthorized } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { endSession, startSession } from '../platform/sessions.ts';
import { forgetGuesses, limitGuesses } from './guess-limit.ts';
import { findInvitee, redeemInvite } from './invites.ts';
import { hashPassword, isRightPassword } from './passwords.ts';
import { setPassword } from './set-password.ts';
import { explainTakenField, findUser } from './user-queries.ts';
import { userView } from './user-views.ts';

export const authHandlers = defineHandlers({
  'POST /auth/login': async ({ body, http }, ctx) => {
    const username = body.username.toLowerCase();
    const [user] = await ctx.db.select().from(users).where(eq(users.username, username));
    const isRight = await limitGuesses(ctx, { username, address: http.request.ip }, () =>
      isRightPassword(body.password, user?.passwordHash),
    );
    if (!user || !isRight) throw unauthorized(MESSAGES.wrongCredentials);
    await startSession(ctx, http, user.id);
    return userView(user);
  },

  'POST /auth/logout': ({ http }, ctx) => endSession(ctx, http),

  'GET /auth/me': async ({ actor }, { db }) => userView(await findUser(db, actor.id)),

  'GET /auth/session': async ({ actor }, { db }) => ({ user: actor && userView(await findUser(db, actor.id)) }),

  'POST /auth/password': async ({ body, actor, http }, ctx) => {
    const { username, passwordHash: current } = await findUser(ctx.db, actor.id);
    if (!username) throw conflict('소셜 로그인 계정에는 비밀번호가 없습니다.');
    const isRight = await limitGuesses(ctx, { username, address: http.request.ip }, () =>
      isRightPassword(body.current_password, current),
    );
    // Not a 401, which the browser takes for a lost session.
    if (!isRight) throw invalidField('current_password', '현재 비밀번호가 올바르지 않습니다.');
    await setPassword(ctx.db, { username, passwordHash: await hashPassword(body.password) }, http.request);
  },

  'GET /auth/invites/:code': ({ params }, { db, now }) => findInvitee(db, params.code, now()),

  'POST /auth/invites/:code': async ({ params, body, http }, ctx) => {
    // Asked first, so that a made-up code costs no hashing.
    await findInvitee(ctx.db, params.code, ctx.now());
    const login = { username: body.username, passwordHash: await hashPassword(body.password) };
    const user = await ctx.db.transaction(async (tx) => {
      const userId = await redeemInvite(tx, params.code, ctx.now());
      return theRow(await tx.update(users).set(login).where(eq(users.id, userId)).returning().catch(explainTakenField));
    });
    await forgetGuesses(ctx.db, body.username);
    await startSession(ctx, http, user.id);
    return userView(user);
  },
});
