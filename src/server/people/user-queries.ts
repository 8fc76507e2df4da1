import { eq } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { brokenConstraint } from '../platform/db/sql.ts';
import { found, invalidField } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { classNamesOf } from './classes/queries.ts';
import { requireManagerOf } from './policy.ts';
import { type UserRow, userView } from './user-views.ts';

export async function findUser(db: Db, id: number): Promise<UserRow> {
  const [user] = await db.select().from(users).where(eq(users.id, id));
  return found(user, MESSAGES.userNotFound);
}

export async function findManagedUser(db: Db, actor: Actor, id: number): Promise<UserRow> {
  const user = await findUser(db, id);
  requireManagerOf(actor, user);
  return user;
}

export async function presentUsers(db: Db, rows: UserRow[]) {
  const namesOf = await classNamesOf(db, rows);
  return rows.map((row) => ({ ...userView(row), class_names: namesOf(row) }));
}

/** Turns a write that broke a unique index into a 422 on that field. */
export function explainTakenField(error: unknown): never {
  const constraint = brokenConstraint(error);
  if (constraint === 'users_username') throw invalidField('username', '이미 사용 중인 아이디입니다.');
  if (constraint === 'users_identity_number') throw invalidField('identity_number', '이미 등록된 학번입니다.');
  throw error;
}
