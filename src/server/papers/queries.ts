import { and, count, eq, getTableColumns, inArray, isNull, max, type SQL, sql } from 'drizzle-orm';
import type { PageQuery } from '../../contract/common.ts';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { papers, questions } from '../platform/db/schema/papers.ts';
import { pageOfIds, theRow } from '../platform/db/sql.ts';
import { found } from '../platform/http/errors.ts';
import type { PaperRow, QuestionRow } from './views.ts';

export const isLivePaper = isNull(papers.deletedAt);
export const isLiveQuestion = isNull(questions.deletedAt);

/** Two questions may share a number while a teacher reorders them; the older then comes first. */
const QUESTION_ORDER = [questions.number, questions.id];

const ofPaper = (paperId: number) => and(eq(questions.paperId, paperId), isLiveQuestion);

export async function questionsOfPaper(db: Db, paperId: number): Promise<QuestionRow[]> {
  return db
    .select()
    .from(questions)
    .where(ofPaper(paperId))
    .orderBy(...QUESTION_ORDER);
}

/** `where` may name columns of the question and of its paper. */
export function selectQuestions(db: Db, where: SQL | undefined) {
  return db
    .select(getTableColumns(questions))
    .from(questions)
    .innerJoin(papers, eq(papers.id, questions.paperId))
    .where(and(isLiveQuestion, where));
}

export async function pageOfQuestions(db: Db, where: SQL | undefined, page: PageQuery) {
  const matching = db
    .select({ id: questions.id, paperId: questions.paperId, number: questions.number })
    .from(questions)
    .innerJoin(papers, eq(papers.id, questions.paperId))
    .where(and(isLiveQuestion, where));
  const { total, ids } = await pageOfIds(db, matching, sql`paper_id desc, number, id`, page);
  const rows = await db.select().from(questions).where(inArray(questions.id, ids));
  return { rows: rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), total };
}

export async function questionTally(db: Db, paperId: number) {
  const { total, highest } = theRow(
    await db
      .select({ total: count(), highest: max(questions.number) })
      .from(questions)
      .where(ofPaper(paperId)),
  );
  return { total, nextNumber: (highest ?? 0) + 1 };
}

/** A 404 unless the paper exists and meets the condition. */
export async function requirePaper(db: Db, id: number, condition: SQL | undefined): Promise<void> {
  const [paper] = await db
    .select({ id: papers.id })
    .from(papers)
    .where(and(eq(papers.id, id), condition));
  found(paper, MESSAGES.paperNotFound);
}

const selectLivePaper = (db: Db, id: number) =>
  db
    .select()
    .from(papers)
    .where(and(eq(papers.id, id), isLivePaper));

export async function livePaper(db: Db, id: number): Promise<PaperRow> {
  const [paper] = await selectLivePaper(db, id);
  return found(paper, MESSAGES.paperNotFound);
}

/** Makes changes to one paper wait for each other, though not for the submissions that point at it. */
export async function lockPaper(tx: Db, id: number): Promise<PaperRow> {
  const [paper] = await selectLivePaper(tx, id).for('no key update');
  return found(paper, MESSAGES.paperNotFound);
}
