import { and, eq } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';
import { papers, universities } from '../platform/db/schema/papers.ts';
import { matches } from '../platform/db/sql.ts';
import { found, invalidField } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { changedPaperData } from './changes.ts';
import { createPaper, newPaperOf } from './create-paper.ts';
import { pageOfPapers, staffPaper, studentPaper } from './paper-lists.ts';
import { papersListedFor } from './policy.ts';
import { isLivePaper, lockPaper } from './queries.ts';

export const paperHandlers = defineHandlers({
  'POST /exam-papers': async ({ body, actor }, { db, now }) =>
    staffPaper(db, actor, await createPaper(db, newPaperOf(body), [], now())),

  'POST /exam-papers/whole': ({ body, actor }, { db, now }) =>
    db.transaction(async (tx) => {
      const numbered = body.questions.map((input, index) => ({ number: index + 1, content: toQuestionContent(input) }));
      return staffPaper(tx, actor, await createPaper(tx, newPaperOf(body), numbered, now()));
    }),

  'GET /exam-papers': async ({ query, actor }, { db }) => {
    const where = and(
      papersListedFor(actor),
      query.university_id === undefined ? undefined : eq(papers.universityId, query.university_id),
      query.year === undefined ? undefined : eq(papers.year, query.year),
      matches(query.search, papers.title, papers.description, universities.name),
    );
    return pageOfPapers(db, actor, where, query);
  },

  'GET /exam-papers/:id': async ({ params, actor }, { db }) =>
    actor.role === 'teacher' ? staffPaper(db, actor, params.id) : studentPaper(db, actor, params.id),

  'PUT /exam-papers/:id': ({ params, body, actor }, { db, now }) =>
    db.transaction(async (tx) => {
      const paper = await lockPaper(tx, params.id);
      if (body.university_id !== undefined && body.university_id !== paper.universityId) {
        throw invalidField('university_id', MESSAGES.universityFixed);
      }
      await tx
        .update(papers)
        .set({
          title: body.title,
          year: body.year,
          data: changedPaperData(body.data, paper.data),
          durationMinutes: body.duration_minutes,
          practiceOpen: body.practice_open,
          updatedAt: now(),
        })
        .where(eq(papers.id, paper.id));
      return staffPaper(tx, actor, paper.id);
    }),

  'DELETE /exam-papers/:id': async ({ params }, { db, now }) => {
    const [paper] = await db
      .update(papers)
      .set({ deletedAt: now() })
      .where(and(eq(papers.id, params.id), isLivePaper))
      .returning({ id: papers.id });
    found(paper, MESSAGES.paperNotFound);
  },
});
