import { and, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { PageQuery } from '../../contract/common.ts';
import { type CheckedQuestion, completion } from '../../contract/completion.ts';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { papers, questions, universities } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { pageOfIds, theRow, toPage } from '../platform/db/sql.ts';
import { found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { hasUnreleasedAssignment, PRACTICE_BLOCKED } from './assignments.ts';
import { ASSIGNMENTS_ONLY, NO_QUESTIONS, paperPassagesShownTo, papersReadableBy, seesAsStaff } from './policy.ts';
import { isLiveQuestion } from './queries.ts';
import { paperView } from './views.ts';

const ownUniversity = eq(universities.id, papers.universityId);
const NEWEST_FIRST = desc(papers.id);

/** Without the passages, which are most of a question's size. */
async function questionsByPaper(db: Db, paperIds: number[]): Promise<Map<number, CheckedQuestion[]>> {
  const rows = await db
    .select({
      paperId: questions.paperId,
      contents: sql<CheckedQuestion[]>`jsonb_agg(${questions.content} - 'passages')`,
    })
    .from(questions)
    .where(and(inArray(questions.paperId, paperIds), isLiveQuestion))
    .groupBy(questions.paperId);
  return new Map(rows.map(({ paperId, contents }) => [paperId, contents]));
}

async function staffPapers(db: Db, where: SQL | undefined) {
  const submissionCount = db.$count(submissions, eq(submissions.paperId, papers.id));
  const rows = await db
    .select({ paper: papers, university: universities, submissionCount })
    .from(papers)
    .innerJoin(universities, ownUniversity)
    .where(where)
    .orderBy(NEWEST_FIRST);
  const paperIds = rows.map(({ paper }) => paper.id);
  const questionsOf = await questionsByPaper(db, paperIds);
  return rows.map(({ paper, university, submissionCount }) => {
    const contents = questionsOf.get(paper.id) ?? [];
    return {
      ...paperView(paper, university, contents.length),
      practice_open: paper.practiceOpen,
      completion: completion(contents),
      submission_count: submissionCount,
      updated_at: paper.updatedAt,
      version: paper.version,
    };
  });
}

/** In the order in which starting a practice would be refused. */
function whyNoPractice(isOpen: boolean, isAssigned: boolean, questionCount: number): string | null {
  if (!isOpen) return ASSIGNMENTS_ONLY;
  if (isAssigned) return PRACTICE_BLOCKED;
  return questionCount === 0 ? NO_QUESTIONS : null;
}

async function studentPapers(db: Db, studentId: number, where: SQL | undefined) {
  const rows = await db
    .select({
      paper: papers,
      university: universities,
      questionCount: db.$count(questions, and(eq(questions.paperId, papers.id), isLiveQuestion)),
      isAssigned: hasUnreleasedAssignment(studentId, papers.id),
      showsPassages: paperPassagesShownTo(studentId),
    })
    .from(papers)
    .innerJoin(universities, ownUniversity)
    .where(where)
    .orderBy(NEWEST_FIRST);
  return rows.map(({ paper, university, questionCount, isAssigned, showsPassages }) => ({
    ...paperView(paper, university, questionCount),
    ...(!showsPassages && { data: { ...paper.data, passages: [] } }),
    practice_blocked: whyNoPractice(paper.practiceOpen, isAssigned, questionCount),
  }));
}

/** `where` may name columns of the paper and of its university. */
export async function pageOfPapers(db: Db, actor: Actor, where: SQL | undefined, page: PageQuery) {
  const matching = db.select({ id: papers.id }).from(papers).innerJoin(universities, ownUniversity).where(where);
  const { total, ids } = await pageOfIds(db, matching, sql`id desc`, page);
  const onPage = inArray(papers.id, ids);
  if (seesAsStaff(actor)) return toPage(await staffPapers(db, onPage), total, page);
  return toPage(await studentPapers(db, actor.id, onPage), total, page);
}

export async function paperFor(db: Db, actor: Actor, id: number) {
  const where = and(eq(papers.id, id), papersReadableBy(actor));
  const [paper] = await (seesAsStaff(actor) ? staffPapers(db, where) : studentPapers(db, actor.id, where));
  return found(paper, MESSAGES.paperNotFound);
}

/** The reply to a write, which only staff make. */
export const staffPaper = async (db: Db, id: number) => theRow(await staffPapers(db, eq(papers.id, id)));
