import { and, eq, inArray } from 'drizzle-orm';
import type { SettingsInput } from '../../contract/calls/assessments.ts';
import { isEnrolled } from '../people/classes/queries.ts';
import { isStudentRow } from '../people/policy.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { theRow } from '../platform/db/sql.ts';
import { invalidField } from '../platform/http/errors.ts';
import { chosenQuestionIds } from './asked.ts';
import { getLivePaper } from './assessment-queries.ts';
import { changedSettings } from './assessment-settings.ts';
import { refreshDeadlines } from './deadline.ts';

interface Assignment {
  title: string;
  description: string;
  paperId: number;
  studentIds: number[];
  questionIds?: number[] | null | undefined;
  settings?: SettingsInput | null | undefined;
  requestKey?: string | undefined;
}

/** Students who already take part are left as they are. */
export async function addParticipants({ now }: Context, tx: Db, assessmentId: number, studentIds: number[]) {
  const students = await tx
    .select({ id: users.id })
    .from(users)
    .where(and(inArray(users.id, studentIds), isStudentRow, isEnrolled))
    .orderBy(users.id)
    .for('key share');
  if (students.length < new Set(studentIds).size) {
    throw invalidField('student_ids', '삭제·보관되었거나 학생이 아닌 사용자가 있습니다. 학생을 다시 선택해주세요.');
  }
  // A change of settings under way would otherwise miss the new attempts.
  await tx.select({ id: assessments.id }).from(assessments).where(eq(assessments.id, assessmentId)).for('share');
  const invitedAt = now();
  const added = await tx
    .insert(attempts)
    .values(students.map(({ id }) => ({ assessmentId, studentId: id, invitedAt })))
    .onConflictDoNothing()
    .returning({ id: attempts.id });
  const addedIds = added.map(({ id }) => id);
  await refreshDeadlines(tx, inArray(attempts.id, addedIds), invitedAt);
}

/** Returns the assessment's id. A request that is sent twice makes one. */
export function assignPaper(ctx: Context, assignment: Assignment): Promise<number> {
  const { title, description, paperId, studentIds, requestKey } = assignment;
  return ctx.db.transaction(async (tx) => {
    await getLivePaper(tx, paperId);
    const questionIds = await chosenQuestionIds(tx, { paperId, questionIds: assignment.questionIds ?? null });
    const settings = changedSettings({ result_release: 'after_approval' }, assignment.settings ?? {});
    const [created] = await tx
      .insert(assessments)
      .values({
        kind: 'assigned',
        title,
        description,
        paperId,
        questionIds,
        settings,
        requestKey,
        createdAt: ctx.now(),
      })
      .onConflictDoNothing({ target: assessments.requestKey })
      .returning({ id: assessments.id });
    if (!created)
      return theRow(
        await tx
          .select()
          .from(assessments)
          .where(eq(assessments.requestKey, `${requestKey}`)),
      ).id;
    await addParticipants(ctx, tx, created.id, studentIds);
    return created.id;
  });
}
