import { and, eq } from 'drizzle-orm';
import { LIMITS } from '../../contract/limits.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';
import type { Db } from '../platform/db/database.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { matches, theRow, toPage } from '../platform/db/sql.ts';
import { found, invalidField } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { changedQuestion } from './changes.ts';
import { questionsReadableBy } from './policy.ts';
import { isLivePaper, lockPaper, pageOfQuestions, questionTally, requirePaper, selectQuestions } from './queries.ts';
import { changePassages } from './shared-passages.ts';
import { questionView } from './views.ts';

async function lockQuestion(tx: Db, id: number) {
  const [question] = await selectQuestions(tx, and(eq(questions.id, id), isLivePaper)).for('no key update', {
    of: questions,
  });
  return found(question, MESSAGES.questionNotFound);
}

export const questionHandlers = defineHandlers({
  'GET /exam-papers/:id/questions': async ({ params, query, actor }, { db }) => {
    await requirePaper(db, params.id, questionsReadableBy(actor));
    const { rows, total } = await pageOfQuestions(db, eq(questions.paperId, params.id), query);
    return toPage(rows.map(questionView), total, query);
  },

  'POST /questions': ({ body }, { db, now }) =>
    db.transaction(async (tx) => {
      const paper = await lockPaper(tx, body.examPaperId);
      const { total, nextNumber } = await questionTally(tx, paper.id);
      if (total >= LIMITS.questionsPerPaper) {
        throw invalidField('examPaperId', `한 시험지에는 문제를 ${LIMITS.questionsPerPaper}개까지 등록할 수 있습니다.`);
      }
      await changePassages(tx, paper, body.passageChanges ?? [], { now: now() });
      const rows = await tx
        .insert(questions)
        .values({
          paperId: paper.id,
          number: body.questionNumber ?? nextNumber,
          content: toQuestionContent(body),
          createdAt: now(),
          updatedAt: now(),
        })
        .returning();
      return questionView(theRow(rows));
    }),

  'GET /questions': async ({ query, actor }, { db }) => {
    const where = and(
      questionsReadableBy(actor),
      query.exam_paper_id === undefined ? undefined : eq(questions.paperId, query.exam_paper_id),
      // Never the rubric: whether a search finds something would spell out the sample answer.
      matches(query.search, questions.title, questions.instruction),
    );
    const { rows, total } = await pageOfQuestions(db, where, query);
    return toPage(rows.map(questionView), total, query);
  },

  'GET /questions/:id': async ({ params, actor }, { db }) => {
    const [question] = await selectQuestions(db, and(eq(questions.id, params.id), questionsReadableBy(actor)));
    return questionView(found(question, MESSAGES.questionNotFound));
  },

  'PUT /questions/:id': ({ params, body }, { db, now }) =>
    db.transaction(async (tx) => {
      if (body.passageChanges?.length) {
        // The paper is locked before any of its questions, so that two such changes cannot deadlock.
        const [unlocked] = await selectQuestions(tx, and(eq(questions.id, params.id), isLivePaper));
        const paper = await lockPaper(tx, found(unlocked, MESSAGES.questionNotFound).paperId);
        const exceptQuestion = body.passages === undefined ? undefined : params.id;
        await changePassages(tx, paper, body.passageChanges, { now: now(), exceptQuestion });
      }
      const question = await lockQuestion(tx, params.id);
      const rows = await tx
        .update(questions)
        .set({ number: body.questionNumber, content: changedQuestion(body, question.content), updatedAt: now() })
        .where(eq(questions.id, question.id))
        .returning();
      return questionView(theRow(rows));
    }),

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
