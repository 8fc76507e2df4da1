import { and, eq } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import { MarkingError, markAnswer, rulesJudge } from '../../marking/index.ts';
import { isLivePaper, selectQuestions } from '../papers/queries.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { found } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';

export const markingHandlers = defineHandlers({
  'POST /evaluation/evaluate': async ({ body }, { db, now }) => {
    const [row] = await selectQuestions(db, and(eq(questions.id, body.question_id), isLivePaper));
    const question = found(row, MESSAGES.questionNotFound).content;
    try {
      const data = await markAnswer(rulesJudge, { question, answer: body.student_answer.trim(), now: now() });
      return { success: true, data, error: null };
    } catch (error) {
      if (error instanceof MarkingError) return { success: false, data: null, error: error.message };
      throw error;
    }
  },
});
