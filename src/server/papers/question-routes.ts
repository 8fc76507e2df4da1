import { and, eq } from 'drizzle-orm';
import { LIMITS } from '../../contract/limits.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { defaultBaseScore } from '../people/academy.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { matches, theRow, toPage } from '../platform/db/sql.ts';
import { found, invalidField } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { readHistory } from '../platform/revisions.ts';
import { questionListsReadableBy, questionsReadableBy } from './policy.ts';
import { isLivePaper, lockPaper, pageOfQuestions, questionTally, requirePaper, selectQuestions } from './queries.ts';
import { newQuestionContent } from './question-changes.ts';
import { questionRecord } from './records.ts';
import { liveQuestion, lockQuestion, saveQuestion } from './save-question.ts';
import { changePassages } from './shared-passages.ts';
import { questionUsage } from './usage.ts';
import { savedQuestionView } from './views.ts';

export const questionHandlers = defineHandlers({
  'GET /exam-papers/:id/questions': async ({ params, query, actor }, { db }) => {
    await requirePaper(db, params.id, questionListsReadableBy(actor));
    const where = and(eq(questions.paperId, params.id), questionsReadableBy(actor));
    const { rows, total } = await pageOfQuestions(db, where, query);
    return toPage(rows.map(savedQuestionView), total, query);
  },

  'POST /questions': ({ body, actor }, { db, now }) =>
    db.transaction(async (tx) => {
      const paper = await lockPaper(tx, body.examPaperId);
      const { total, nextNumber } = await questionTally(tx, paper.id);
      if (total >= LIMITS.questionsPerPaper) {
        throw invalidField('examPaperId', `한 시험지에는 문제를 ${LIMITS.questionsPerPaper}개까지 등록할 수 있습니다.`);
      }
      await changePassages(tx, paper, body.passageChanges ?? [], {
        author: { by: actor.name, at: now() },
        resolution: body.resolution,
        version: paper.version,
      });
      const rows = await tx
        .insert(questions)
        .values({
          paperId: paper.id,
          number: body.questionNumber ?? nextNumber,
          content: newQuestionContent(body, await defaultBaseScore(tx)),
          createdAt: now(),
          updatedAt: now(),
        })
        .returning();
      return savedQuestionView(theRow(rows));
    }),

  'GET /questions': async ({ query, actor }, { db }) => {
    const where = and(
      questionsReadableBy(actor),
      query.exam_paper_id === undefined ? undefined : eq(questions.paperId, query.exam_paper_id),
      // Never the rubric: whether a search finds something would spell out the sample answer.
      matches(query.search, questions.title, questions.instruction),
    );
    const { rows, total } = await pageOfQuestions(db, where, query);
    return toPage(rows.map(savedQuestionView), total, query);
  },

  'GET /questions/:id': async ({ params, actor }, { db }) => {
    const [question] = await selectQuestions(db, and(eq(questions.id, params.id), questionsReadableBy(actor)));
    return savedQuestionView(found(question, MESSAGES.questionNotFound));
  },

  'PUT /questions/:id': ({ params, body, actor }, { db, now }) =>
    db.transaction(async (tx) =>
      savedQuestionView(await saveQuestion(tx, params.id, body, { by: actor.name, at: now() })),
    ),

  'GET /questions/:id/revisions': async ({ params }, { db }) =>
    readHistory(db, questionRecord(await liveQuestion(db, params.id))),

  'GET /questions/:id/usage': async ({ params }, { db }) => questionUsage(db, await liveQuestion(db, params.id)),

  'DELETE /questions/:id': ({ params }, { db, now }) =>
    db.transaction(async (tx) => {
      const question = await lockQuestion(tx, params.id);
      await tx.update(questions).set({ deletedAt: now() }).where(eq(questions.id, question.id));
    }),

  'GET /questions/exam-papers/:id/next-number': async ({ params }, { db }) => {
    await requirePaper(db, params.id, isLivePaper);
    const { nextNumber } = await questionTally(db, params.id);
    return { next_number: nextNumber };
  },
});
