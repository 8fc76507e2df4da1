import { and, eq, isNull } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { theRow, toPage } from '../platform/db/sql.ts';
import { conflict, forbidden, invalidField, notFound } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { readHistory } from '../platform/revisions.ts';
import { changeAssessment, detailsOf } from './assessment-changes.ts';
import { getAssessment, getOwnAssessment, listAssessments, participantsOf } from './assessment-queries.ts';
import { assessmentView, participantView, presentAssessment, studentAssessmentView } from './assessment-views.ts';
import { addParticipants, assignPaper } from './assign.ts';
import { isAttempt, type LockedAttempt, lockAttempt } from './attempt-queries.ts';
import { extendAttempt, reopenAttempt } from './more-time.ts';
import { lockStudent, openPractice } from './personal.ts';
import { mayDeleteAssessment, ownWorkOnly, studentActedFor, studentInQuestion } from './policy.ts';
import { presentProgress } from './progress.ts';
import { endAttempts } from './time-up.ts';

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

  'GET /assessments/:id': async ({ params, actor }, { db }) => {
    const studentId = ownWorkOnly(actor);
    if (studentId === undefined) return presentAssessment(db, params.id);
    return studentAssessmentView(await getOwnAssessment(db, params.id, studentId));
  },

  'POST /assessments': async ({ body, actor }, ctx) => {
    const { title, description, exam_paper_id: paperId, student_ids: studentIds, settings } = body;
    if (ownWorkOnly(actor) !== undefined) {
      const studentId = studentActedFor(actor, ...(studentIds ?? []));
      const id = await ctx.db.transaction(async (tx) => {
        await lockStudent(tx, studentId);
        return openPractice(ctx, tx, { studentId, paperId }, { untimed: settings?.duration_minutes === null });
      });
      return studentAssessmentView(await getOwnAssessment(ctx.db, id, studentId));
    }
    if (!title) throw invalidField('title', MESSAGES.assessmentTitleRequired);
    if (!studentIds) throw invalidField('student_ids', MESSAGES.participantsRequired);
    const assignment = {
      title,
      description,
      paperId,
      studentIds,
      questionIds: body.question_ids,
      settings,
      requestKey: body.request_key,
    };
    return presentAssessment(ctx.db, await assignPaper(ctx, assignment));
  },

  'PATCH /assessments/:id': async ({ params, body, actor }, { db, now }) => {
    await changeAssessment(db, params.id, body, { by: actor.name, at: now() });
    return presentAssessment(db, params.id);
  },

  'GET /assessments/:id/revisions': async ({ params }, { db }) =>
    readHistory(db, detailsOf((await getAssessment(db, params.id)).assessment)),

  'DELETE /assessments/:id': async ({ params, actor }, ctx) => {
    const { assessment } = await getAssessment(ctx.db, params.id);
    if (!mayDeleteAssessment(actor, assessment)) throw forbidden('자신의 개인 연습만 삭제할 수 있습니다.');
    await ctx.db.transaction(async (tx) => {
      const own = eq(assessments.id, params.id);
      await tx.select({ id: assessments.id }).from(assessments).where(own).for('no key update');
      // Afterwards nobody could open what the class is writing.
      if (assessment.kind === 'assigned') await endAttempts(ctx, tx, eq(attempts.assessmentId, params.id));
      await tx.update(assessments).set({ deletedAt: ctx.now() }).where(own);
    });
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
    changeParticipant(ctx.db, params, async (tx, attempt) => {
      const { minutes, extra_minutes: seen = attempt.extraMinutes } = body;
      if (attempt.extraMinutes === seen + minutes) return;
      if (attempt.extraMinutes !== seen) {
        throw conflict(
          `그사이 이 학생의 연장 시간이 ${attempt.extraMinutes}분으로 바뀌었습니다. 창을 닫고 남은 시간을 확인해주세요.`,
        );
      }
      await extendAttempt(ctx, tx, attempt, minutes);
    }),

  'POST /assessments/:id/participants/:student_id/reopen': ({ params, body }, ctx) =>
    changeParticipant(ctx.db, params, (tx, attempt) => reopenAttempt(ctx, tx, attempt, body.minutes)),

  'GET /assessments/:id/progress': async ({ params }, { db, now }) => {
    await getAssessment(db, params.id);
    return { participants: await presentProgress(db, params.id), server_time: now() };
  },
});
