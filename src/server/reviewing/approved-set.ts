import { and, desc, eq, inArray, isNotNull, ne } from 'drizzle-orm';
import type { LabelledQuestion } from '../../marking/agreement/labelled.ts';
import { selectOverReviews } from '../exams/result-joins.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { questionSnapshots } from '../platform/db/schema/papers.ts';
import { answers, reviews } from '../platform/db/schema/submissions.ts';

/** The newest approved answers with their teachers' scores, grouped by the question as it was at submission. */
export async function readApprovedSet(db: Db, limit: number): Promise<LabelledQuestion[]> {
  const rows = await selectOverReviews(db, {
    snapshotId: answers.snapshotId,
    text: answers.content,
    label: reviews.revisedScore,
    name: users.name,
    number: users.identityNumber,
  })
    .where(and(eq(reviews.status, 'approved'), isNotNull(reviews.revisedScore), ne(answers.content, '')))
    .orderBy(desc(reviews.id))
    .limit(limit);
  const snapshots = await db
    .select()
    .from(questionSnapshots)
    .where(inArray(questionSnapshots.id, [...new Set(rows.map((row) => row.snapshotId))]))
    .orderBy(questionSnapshots.id);
  return snapshots.map(({ id, content }) => ({
    question: content,
    answers: rows.flatMap(({ snapshotId, text, label, name, number }) =>
      snapshotId === id && label !== null ? [{ text, label, privateWords: number ? [name, number] : [name] }] : [],
    ),
  }));
}
