import { and, desc, eq, inArray, isNotNull, ne, sql } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { answers, reviews, runs, submissions } from '../platform/db/schema/submissions.ts';

const NEWEST_LOOKED_AT = 100;

interface Subject {
  questionId: number;
  snapshotId: number;
  studentId: number;
}

/** The lowest, the highest, and the one nearest half-way between them. */
function spread<Item extends { score: number }>(items: Item[]): Item[] {
  const sorted = items.toSorted((a, b) => a.score - b.score);
  const [low, high] = [sorted[0], sorted.at(-1)];
  if (!low || !high || sorted.length <= 3) return sorted;
  const offMiddle = ({ score }: Item) => Math.abs(score - (low.score + high.score) / 2);
  return [low, sorted.slice(1, -1).reduce((best, item) => (offMiddle(item) < offMiddle(best) ? item : best)), high];
}

/** Other students' approved answers to the question as this student had it. */
export async function anchorsFor(db: Db, { questionId, snapshotId, studentId }: Subject) {
  const score = sql<number>`coalesce(${reviews.revisedScore}, ${runs.totalScore})`;
  const approved = await db
    .select({
      answer: answers.content,
      score,
      feedback: sql<string>`coalesce(${reviews.revisedFeedback}, '')`,
      authorId: submissions.studentId,
    })
    .from(answers)
    .innerJoin(reviews, eq(reviews.answerId, answers.id))
    .innerJoin(submissions, eq(submissions.id, answers.submissionId))
    .leftJoin(runs, eq(runs.id, reviews.reviewedRunId))
    .where(
      and(
        eq(answers.questionId, questionId),
        eq(answers.snapshotId, snapshotId),
        eq(reviews.status, 'approved'),
        ne(submissions.studentId, studentId),
        ne(answers.content, ''),
        isNotNull(score),
      ),
    )
    .orderBy(desc(answers.id))
    .limit(NEWEST_LOOKED_AT);
  return spread(approved);
}

/** What would identify these students, should it stand in an answer or a teacher's feedback. */
export async function privateWordsOf(db: Db, studentIds: number[]): Promise<string[]> {
  const students = await db
    .select({ name: users.name, number: users.identityNumber })
    .from(users)
    .where(inArray(users.id, studentIds));
  return students.flatMap(({ name, number }) => (number ? [name, number] : [name]));
}
