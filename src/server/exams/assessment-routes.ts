import { and, eq, isNull } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { theRow, toPage } from '../platform/db/sql.ts';
import { conflict, forbidden, invalidField, notFound } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { studentInQuestion } from './assessment-policy.ts';
import { getAssessment, getOwnAssessment, listAssessments, participantsOf } from './assessment-queries.ts';
import { changeSettings } from './assessment-settings.ts';
import { assessmentView, participantView, presentAssessment, studentAssessmentView } from './assessment-views.ts';
import { addParticipants, assignPaper } from './assign.ts';
import { isAttempt, type LockedAttempt, lockAttempt } from './attempt-queries.ts';
import { extendAttempt, reopenAttempt } from './more-time.ts';
import { lockStudent, openPractice } from './personal.ts';
import { presentProgress } from './progress.ts';

async function requireAssigned(db: Db, id: number): Promise<void> {
  const { assessment } = await getAssessment(db, id);
  if (assessment.kind !== 'assigned') throw conflict('배정한 평가에서만 참여 학생을 바꿀 수 있습니다.');
}

const NOT_TAKING_PART = '이 평가에 참여하지 않는 학생입니다.';

function changeParticipant(
  db: Db,
  { id, student_id: studentId }: { id: number; student_id: number },
  change: (tx: Db, attempt: LockedAttempt) => Promise<void>,
) {
  const key = { assessmentId: id, studentId };
  return db.transaction(async (tx) => {
    await requireAssigned(tx, id);
    if (!(await tx.$count(attempts, isAttempt(key)))) throw notFound(NOT_TAKING_PART);
    await change(tx, await lockAttempt(tx, key));
    return participantView(theRow(await participantsOf(tx, id, studentId)));
  });
}

export const assessmentHandlers = defineHandlers({
  'GET /assessments': async ({ query, actor }, { db }) => {
    const studentId = studentInQuestion(actor, query.student_id);
    const { rows, total } = await listAssessments(db, query, studentId);
    return toPage(rows.map(studentId === undefined ? assessmentView : studentAssessmentView), total, query);
  },

  'GET /assessments/:id': async ({ params, actor }, { db }) =>
    actor.role === 'teacher'
      ? presentAssessment(db, params.id)
      : studentAssessmentView(await getOwnAssessment(db, params.id, actor.id)),

  'POST /assessments': async ({ body, actor }, ctx) => {
    const { title, description, exam_paper_id: paperId, student_ids: studentIds, settings } = body;
    if (actor.role === 'student') {
      studentInQuestion(actor, ...(studentIds ?? []));
      const id = await ctx.db.transaction(async (tx) => {
        await lockStudent(tx, actor.id);
        return openPractice(
          ctx,
          tx,
          { studentId: actor.id, paperId },
          { untimed: settings?.duration_minutes === null },
        );
      });
      return studentAssessmentView(await getOwnAssessment(ctx.db, id, actor.id));
    }
    if (!title) throw invalidField('title', MESSAGES.assessmentTitleRequired);
    if (!studentIds) throw invalidField('student_ids', MESSAGES.participantsRequired);
    return presentAssessment(ctx.db, await assignPaper(ctx, { title, description, paperId, studentIds, settings }));
  },

  'PATCH /assessments/:id': async ({ params, body }, { db, now }) => {
    const { assessment } = await getAssessment(db, params.id);
    if (assessment.kind === 'practice' && body.settings?.result_release === 'after_approval') {
      throw invalidField(['settings', 'result_release'], '개인 연습의 결과는 언제나 바로 공개됩니다.');
    }
    const { title, description, settings } = body;
    const timed = settings?.duration_minutes || settings?.opens_at || settings?.due_at;
    if (assessment.kind === 'rewrite' && timed)
      throw invalidField('settings', '다시 쓰기에는 시간 제한을 둘 수 없습니다.');
    await db.transaction(async (tx) => {
      if (settings) await changeSettings(tx, params.id, settings, now());
      if (title === undefined && description === undefined) return;
      await tx.update(assessments).set({ title, description }).where(eq(assessments.id, params.id));
    });
    return presentAssessment(db, params.id);
  },

  'DELETE /assessments/:id': async ({ params, actor }, { db, now }) => {
    const { assessment } = await getAssessment(db, params.id);
    const ownPractice = ['practice', 'rewrite'].includes(assessment.kind) && assessment.ownerId === actor.id;
    if (actor.role === 'student' && !ownPractice) throw forbidden('자신의 개인 연습만 삭제할 수 있습니다.');
    await db.update(assessments).set({ deletedAt: now() }).where(eq(assessments.id, params.id));
  },

  'POST /assessments/:id/participants': async ({ params, body }, ctx) => {
    await ctx.db.transaction(async (tx) => {
      await requireAssigned(tx, params.id);
      await addParticipants(ctx, tx, params.id, body.student_ids);
    });
    return presentAssessment(ctx.db, params.id);
  },

  'DELETE /assessments/:id/participants/:student_id': async ({ params }, { db }) => {
    await requireAssigned(db, params.id);
    const participant = and(eq(attempts.assessmentId, params.id), eq(attempts.studentId, params.student_id));
    const [removed] = await db
      .delete(attempts)
      .where(and(participant, isNull(attempts.startedAt)))
      .returning({ id: attempts.id });
    if (removed) return;
    if (await db.$count(attempts, participant)) throw conflict('이미 응시를 시작한 학생은 제외할 수 없습니다.');
    throw notFound(NOT_TAKING_PART);
  },

  'POST /assessments/:id/participants/:student_id/extend': ({ params, body }, ctx) =>
    changeParticipant(ctx.db, params, (tx, attempt) => extendAttempt(ctx, tx, attempt, body.minutes)),

  'POST /assessments/:id/participants/:student_id/reopen': ({ params, body }, ctx) =>
    changeParticipant(ctx.db, params, (tx, attempt) => reopenAttempt(ctx, tx, attempt, body.minutes)),

  'GET /assessments/:id/progress': async ({ params }, { db, now }) => {
    await getAssessment(db, params.id);
    return { participants: await presentProgress(db, params.id), server_time: now() };
  },
});
