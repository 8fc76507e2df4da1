import { and, eq } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import { answers, submissions } from '../platform/db/schema/submissions.ts';
import { found, invalidField } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { lockAttempt } from './attempt-queries.ts';
import { studentActedFor } from './policy.ts';
import { questionAsSubmitted } from './snapshots.ts';
import { selectAnswers } from './submission-queries.ts';
import { presentSubmission, presentSubmissions } from './submission-views.ts';
import { submitAttempt } from './submit.ts';
import { paperAnswered, submitByPaper } from './submit-by-paper.ts';
import { workSentBy } from './work.ts';

export const submissionHandlers = defineHandlers({
  'POST /submissions': async ({ body, actor }, ctx) => {
    const studentId = studentActedFor(actor, body.studentId, body.student_id);
    const paperId = body.examPaperId ?? body.exam_paper_id;
    const assessmentId = body.assessmentId ?? body.assessment_id;
    const work = workSentBy(actor, body.answers);
    const id = await ctx.db.transaction(async (tx) => {
      if (!assessmentId) {
        const target = { studentId, paperId: paperId ?? (await paperAnswered(tx, work)) };
        return submitByPaper(ctx, tx, target, work, body.separate);
      }
      const attempt = await lockAttempt(tx, { assessmentId, studentId });
      if (paperId && paperId !== attempt.paperId) throw invalidField('examPaperId', '이 평가의 시험지가 아닙니다.');
      return submitAttempt(ctx, tx, attempt, work);
    });
    return presentSubmission(ctx.db, actor, id);
  },

  'GET /submissions': ({ query, actor }, { db }) => presentSubmissions(db, actor, { search: query.search }, query),

  'GET /submissions/:id': ({ params, actor }, { db }) => presentSubmission(db, actor, params.id),

  'GET /submissions/user/:id': async ({ params, query, actor }, { db }) =>
    presentSubmissions(db, actor, { studentId: studentActedFor(actor, params.id) }, query),

  'GET /submissions/exam-paper/:id': ({ params, query, actor }, { db }) =>
    presentSubmissions(db, actor, { paperId: params.id }, query),

  'GET /submissions/:id/answer/:answer_id': async ({ params, actor }, { db }) => {
    const [row] = await selectAnswers(db, actor, and(eq(submissions.id, params.id), eq(answers.id, params.answer_id)));
    const answer = found(row, MESSAGES.answerNotFound);
    return { ...answer, question: await questionAsSubmitted(db, answer) };
  },
});
