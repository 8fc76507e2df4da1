import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { UserError } from '../../contract/errors.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { endSessionsOf } from '../platform/sessions.ts';
import { forgetGuesses } from './guess-limit.ts';
import { cancelInvite } from './invites.ts';

export interface NewLogin {
  username: string;
  passwordHash: string;
}

/**
 * Also closes every other way into the account: its invite, and its sessions but for the request given.
 * If wrong guesses had locked the user out, they are let in again.
 */
export function setPassword(db: Db, { username, passwordHash }: NewLogin, except?: FastifyRequest): Promise<void> {
  return db.transaction(async (tx) => {
    const [user] = await tx
      .update(users)
      .set({ passwordHash })
      .where(eq(users.username, username))
      .returning({ id: users.id });
    if (!user) throw new UserError(`아이디가 ${username}인 사용자가 없습니다.`);
    await cancelInvite(tx, user.id);
    await endSessionsOf(tx, user.id, except);
    await forgetGuesses(tx, username);
  });
}
