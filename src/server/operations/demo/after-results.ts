// What follows the demo's results: they are read and asked about, and a teacher writes to the parents.
import { and, desc, eq } from 'drizzle-orm';
import { monthPeriod } from '../../../contract/calls/parents.ts';
import type { Context } from '../../platform/context.ts';
import { reviews } from '../../platform/db/schema/submissions.ts';
import type { Actor } from '../../platform/sessions.ts';
import { markRead } from '../../reports/home/unread.ts';
import { ask, reply } from '../../reports/inquiries/changes.ts';
import { writeNote } from '../../reports/parents/notes.ts';
import { asStudent } from '../../reports/policy.ts';
import { saveReview } from '../../reviewing/save.ts';
import { standingResults } from '../../reviewing/standing.ts';
import { DEMO_STUDENT, INQUIRIES, PARENT_NOTE, type StudentName } from './story.ts';

const HOUR_MS = 60 * 60 * 1000;

export async function playAfterResults(ctx: Context, teacher: Actor, studentIds: Record<StudentName, number>) {
  const { db } = ctx;
  const hoursAgo = (hours: number) => ({ ...ctx, now: () => new Date(ctx.now().getTime() - hours * HOUR_MS) });
  const all = await db.select().from(reviews).orderBy(desc(reviews.id));
  for (const { id, studentId } of all) await markRead(db, studentId, id);

  for (const { student, text, answer } of INQUIRIES) {
    const asker = asStudent(studentIds[student]);
    const approved = and(eq(reviews.studentId, asker.id), eq(reviews.status, 'approved'));
    const result = (await standingResults(db, asker, approved)).sort((a, b) => b.id - a.id)[0];
    if (!result?.final_score) throw new Error(`${student} has no result to ask about.`);
    const point = result.ai_evaluation?.key_points.find(({ verdict }) => verdict !== 'met');
    const { id } = await ask(hoursAgo(20), asker, result.id, { topic: point ? `point:${point.id}` : 'result', text });
    if (!answer) continue;
    const teacher_review = { revised_score: Math.min(100, result.final_score + answer.raise) };
    await saveReview(hoursAgo(3), teacher, eq(reviews.id, result.id), { teacher_review });
    await reply(hoursAgo(3), teacher, id, answer.text);
  }

  await writeNote(db, studentIds[DEMO_STUDENT], { ...monthPeriod(0, ctx.now()), note: PARENT_NOTE });
}
