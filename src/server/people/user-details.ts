// The part of an account that staff edit.
import { eq } from 'drizzle-orm';
import type { UserDetails } from '../../contract/calls/users.ts';
import { MESSAGES } from '../../contract/messages.ts';
import type { BasedOn } from '../../contract/revisions.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { theRow } from '../platform/db/sql.ts';
import { found } from '../platform/http/errors.ts';
import { type Author, revise, type Versioned } from '../platform/revisions.ts';
import { explainTakenField } from './user-queries.ts';
import type { UserRow } from './user-views.ts';

export const detailsOf = (user: UserRow): Versioned<UserDetails> => ({
  kind: 'user',
  id: user.id,
  version: user.version,
  value: { name: user.name, identity_number: user.identityNumber, class_name: user.className, email: user.email },
  // A teacher's earlier names go with their account too.
  studentId: user.id,
});

/** Fields left out stay as they are. Call it in a transaction. */
export async function changeDetails(tx: Db, id: number, change: Partial<UserDetails> & BasedOn, author: Author) {
  const [row] = await tx.select().from(users).where(eq(users.id, id)).for('no key update');
  const user = found(row, MESSAGES.userNotFound);
  const { changed, value, version } = await revise(tx, detailsOf(user), {
    ...author,
    basedOn: change,
    edit: (seen) => {
      const { name = seen.name, identity_number = seen.identity_number } = change;
      const { class_name = seen.class_name, email = seen.email } = change;
      return { name, identity_number, class_name, email };
    },
  });
  if (!changed) return user;
  const { name, identity_number: identityNumber, class_name: className, email } = value;
  const rows = await tx
    .update(users)
    .set({ name, identityNumber, className, email, version })
    .where(eq(users.id, id))
    .returning()
    .catch(explainTakenField);
  return theRow(rows);
}
