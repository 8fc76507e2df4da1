import { eq } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { found } from '../platform/http/errors.ts';

/**
 * The first step of a transaction that writes a student's work. Erasing the student waits for it, or has already
 * happened and this is a 404. Rows are locked in one order: user, assessment, attempt, submission, review, run.
 * Any number of transactions can hold one student at once.
 */
export async function holdStudent(tx: Db, studentId: number): Promise<void> {
  const [student] = await tx.select({ id: users.id }).from(users).where(eq(users.id, studentId)).for('key share');
  found(student, MESSAGES.userNotFound);
}
