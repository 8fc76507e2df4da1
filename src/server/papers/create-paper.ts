import type { Parsed } from '../../contract/calls.ts';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { papers, questions } from '../platform/db/schema/papers.ts';
import { brokenConstraint, theRow } from '../platform/db/sql.ts';
import { invalidField } from '../platform/http/errors.ts';
import { changedPaperData } from './paper-changes.ts';
import type { QuestionRow } from './views.ts';

type NewPaper = Pick<
  typeof papers.$inferInsert,
  'universityId' | 'title' | 'year' | 'data' | 'durationMinutes' | 'practiceOpen'
>;
type NewQuestion = Pick<QuestionRow, 'number' | 'content'>;

export const newPaperOf = (body: Parsed<'POST /exam-papers', 'body'>) => ({
  universityId: body.university_id,
  title: body.title,
  year: body.year,
  data: changedPaperData(body.data),
  durationMinutes: body.duration_minutes,
  practiceOpen: body.practice_open,
});

/** Returns the new paper's id. */
export async function createPaper(tx: Db, paper: NewPaper, itsQuestions: NewQuestion[], now: Date): Promise<number> {
  const times = { createdAt: now, updatedAt: now };
  const { universityId, title, year, data, durationMinutes, practiceOpen } = paper;
  const rows = await tx
    .insert(papers)
    .values({ universityId, title, year, data, durationMinutes, practiceOpen, ...times })
    .returning({ id: papers.id })
    .catch((error) => {
      throw brokenConstraint(error) ? invalidField('university_id', MESSAGES.universityNotFound) : error;
    });
  const paperId = theRow(rows).id;
  if (itsQuestions.length > 0) {
    await tx
      .insert(questions)
      .values(itsQuestions.map(({ number, content }) => ({ paperId, number, content, ...times })));
  }
  return paperId;
}
