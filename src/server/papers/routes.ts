import { and, eq } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import { defaultBaseScore } from '../people/academy.ts';
import { papers, universities } from '../platform/db/schema/papers.ts';
import { matches } from '../platform/db/sql.ts';
import { found, invalidField } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { readHistory, revise } from '../platform/revisions.ts';
import { createPaper, newPaperOf } from './create-paper.ts';
import { changedPaper } from './paper-changes.ts';
import { pageOfPapers, paperFor, staffPaper } from './paper-lists.ts';
import { papersListedFor } from './policy.ts';
import { isLivePaper, livePaper, lockPaper } from './queries.ts';
import { newQuestionContent } from './question-changes.ts';
import { paperRecord } from './records.ts';
import { paperUsage } from './usage.ts';

export const paperHandlers = defineHandlers({
  'POST /exam-papers': async ({ body }, { db, now }) =>
    staffPaper(db, await createPaper(db, newPaperOf(body), [], now())),

  'POST /exam-papers/whole': ({ body }, { db, now }) =>
    db.transaction(async (tx) => {
      const defaultBase = await defaultBaseScore(tx);
      const numbered = body.questions.map((input, index) => ({
        number: index + 1,
        content: newQuestionContent(input, defaultBase),
      }));
      return staffPaper(tx, await createPaper(tx, newPaperOf(body), numbered, now()));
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

  'GET /exam-papers/:id': ({ params, actor }, { db }) => paperFor(db, actor, params.id),

  'PUT /exam-papers/:id': ({ params, body, actor }, { db, now }) =>
    db.transaction(async (tx) => {
      const paper = await lockPaper(tx, params.id);
      if (body.university_id !== undefined && body.university_id !== paper.universityId) {
        throw invalidField('university_id', MESSAGES.universityFixed);
      }
      const { changed, value, version } = await revise(tx, paperRecord(paper), {
        basedOn: body,
        edit: (seen) => changedPaper(body, seen),
        by: actor.name,
        at: now(),
      });
      if (changed) {
        const { duration_minutes: durationMinutes, practice_open: practiceOpen, ...fields } = value;
        await tx
          .update(papers)
          .set({ ...fields, durationMinutes, practiceOpen, version, updatedAt: now() })
          .where(eq(papers.id, paper.id));
      }
      return staffPaper(tx, paper.id);
    }),

  'GET /exam-papers/:id/revisions': async ({ params }, { db }) =>
    readHistory(db, paperRecord(await livePaper(db, params.id))),

  'GET /exam-papers/:id/usage': async ({ params }, { db }) => paperUsage(db, (await livePaper(db, params.id)).id),

  'DELETE /exam-papers/:id': async ({ params }, { db, now }) => {
    const [paper] = await db
      .update(papers)
      .set({ deletedAt: now() })
      .where(and(eq(papers.id, params.id), isLivePaper))
      .returning({ id: papers.id });
    found(paper, MESSAGES.paperNotFound);
  },
});
