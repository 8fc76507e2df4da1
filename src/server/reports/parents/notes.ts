import { and, eq } from 'drizzle-orm';
import type { Period } from '../../../contract/calls/parents.ts';
import type { Parsed } from '../../../contract/calls.ts';
import { holdStudent } from '../../people/hold-student.ts';
import type { Db } from '../../platform/db/database.ts';
import { reportNotes } from '../../platform/db/schema/results.ts';
import { theRow } from '../../platform/db/sql.ts';
import { conflict } from '../../platform/http/errors.ts';

const isNote = (studentId: number, { first_day, last_day }: Period) =>
  and(eq(reportNotes.studentId, studentId), eq(reportNotes.firstDay, first_day), eq(reportNotes.lastDay, last_day));

export async function readNote(db: Db, studentId: number, period: Period): Promise<string> {
  const [row] = await db.select().from(reportNotes).where(isNote(studentId, period));
  return row?.note ?? '';
}

export const writeNote = (db: Db, studentId: number, input: Parsed<'PUT /users/:id/report-note', 'body'>) =>
  db.transaction(async (tx) => {
    await holdStudent(tx, studentId);
    const blank = { studentId, firstDay: input.first_day, lastDay: input.last_day, note: '' };
    await tx.insert(reportNotes).values(blank).onConflictDoNothing();
    const { note } = theRow(await tx.select().from(reportNotes).where(isNote(studentId, input)).for('update'));
    if (note !== input.note && note !== (input.seen_note ?? note)) {
      throw conflict('그사이에 다른 의견이 저장되었습니다. 내용을 확인한 뒤 다시 저장해주세요.', { note });
    }
    await tx.update(reportNotes).set({ note: input.note }).where(isNote(studentId, input));
  });
