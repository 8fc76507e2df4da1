// How the demo academy is run: an assistant with her share of the marking, a second class, and a student who has left.
import { eq } from 'drizzle-orm';
import { joinClass } from '../../people/classes/changes.ts';
import type { Context } from '../../platform/context.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { assessments } from '../../platform/db/schema/assessments.ts';
import { classes } from '../../platform/db/schema/classes.ts';
import { reviews } from '../../platform/db/schema/submissions.ts';
import { theRow } from '../../platform/db/sql.ts';
import { allot } from '../../reviewing/allotment/allot.ts';
import { saveReview } from '../../reviewing/save.ts';
import { ASSISTANT, FORMER_STUDENT, SPECIAL_CLASS, type StudentName } from './story.ts';

export async function organise(ctx: Context, by: string, studentIds: Record<StudentName, number>): Promise<void> {
  const { db } = ctx;
  const at = ctx.now();
  const special = theRow(await db.insert(classes).values({ name: SPECIAL_CLASS.name }).returning());
  for (const name of SPECIAL_CLASS.students) await joinClass(db, special.id, studentIds[name], { by, at });
  await db
    .insert(users)
    .values({ role: 'student', name: FORMER_STUDENT, identityNumber: 'DEMO-09', createdAt: at, archivedAt: at });

  const assistant = theRow(
    await db
      .insert(users)
      // With no password, until an owner resets it.
      .values({ role: 'teacher', staff_level: 'assistant', name: ASSISTANT.name, username: 'assistant', createdAt: at })
      .returning(),
  );
  const { id } = theRow(await db.select().from(assessments).where(eq(assessments.title, ASSISTANT.homework)));
  const shares = [{ marker_id: assistant.id, question_id: null, class_id: null }];
  await allot(db, id, { shares, needs_approval: true }, { by: null, at });
  const first = theRow(await db.select().from(reviews).where(eq(reviews.markerId, assistant.id)).orderBy(reviews.id));
  await saveReview(ctx, assistant, eq(reviews.id, first.id), { status: 'approved' });
}
