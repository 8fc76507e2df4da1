import { and, asc, eq, isNull, sql } from 'drizzle-orm';
import type { AssessmentKind } from '../../contract/calls/assessments.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { hasUnreleasedAssignment, PRACTICE_BLOCKED } from '../papers/assignments.ts';
import { ASSIGNMENTS_ONLY, NO_QUESTIONS } from '../papers/policy.ts';
import { questionTally } from '../papers/queries.ts';
import { isStudentRow } from '../people/policy.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { papers } from '../platform/db/schema/papers.ts';
import { theRow } from '../platform/db/sql.ts';
import { conflict, forbidden, found } from '../platform/http/errors.ts';
import { getLivePaper } from './assessment-queries.ts';
import { changeSettings } from './assessment-settings.ts';
import { addParticipants } from './assign.ts';
import type { StudentOnPaper } from './attempt-queries.ts';

const PERSONAL_KINDS = {
  practice: { label: '개인 연습', result_release: 'immediate' },
  entered: { label: '강사 입력', result_release: 'after_approval' },
} as const;

const koreanDate = new Intl.DateTimeFormat('ko-KR', { timeZone: 'Asia/Seoul' });

/** Where there may be no attempt row to lock yet, requests for one student take turns on the student's row. */
export async function lockStudent(tx: Db, studentId: number): Promise<void> {
  const [student] = await tx
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.id, studentId), isStudentRow))
    .for('no key update');
  found(student, MESSAGES.userNotFound);
}

/** Of the attempts still to be submitted, one that is under way, or else the oldest. */
export async function findOpenAttempt(
  tx: Db,
  { studentId, paperId }: StudentOnPaper,
  kind: AssessmentKind,
  { orExpired = false } = {},
) {
  const [attempt] = await tx
    .select({ assessmentId: attempts.assessmentId, invitedAt: attempts.invitedAt, startedAt: attempts.startedAt })
    .from(attempts)
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .where(
      and(
        eq(attempts.studentId, studentId),
        isNull(attempts.submittedAt),
        orExpired ? undefined : isNull(attempts.expiredAt),
        eq(assessments.paperId, paperId),
        eq(assessments.kind, kind),
        isNull(assessments.deletedAt),
      ),
    )
    .orderBy(sql`${attempts.expiredAt} is not null`, sql`${attempts.startedAt} is null`, asc(attempts.id))
    .limit(1);
  return attempt;
}

export async function whyNoPractice(tx: Db, { studentId, paperId }: StudentOnPaper): Promise<string | null> {
  const { open, blocked } = theRow(
    await tx
      .select({ open: papers.practiceOpen, blocked: hasUnreleasedAssignment(studentId, paperId) })
      .from(papers)
      .where(eq(papers.id, paperId)),
  );
  if (!open) return ASSIGNMENTS_ONLY;
  return blocked ? PRACTICE_BLOCKED : null;
}

/** Checked at the start and again at submission, since a practice shows the sample answer at once. */
export async function requirePracticeAllowed(tx: Db, practice: StudentOnPaper): Promise<void> {
  const reason = await whyNoPractice(tx, practice);
  if (reason) throw forbidden(reason);
}

/** Makes an assessment for one student alone, named after the paper and the day. Returns its id. */
export async function createPersonalAssessment(
  ctx: Context,
  tx: Db,
  { studentId, paperId }: StudentOnPaper,
  kind: keyof typeof PERSONAL_KINDS,
): Promise<number> {
  const paper = await getLivePaper(tx, paperId);
  const { label, result_release } = PERSONAL_KINDS[kind];
  const createdAt = ctx.now();
  const { id } = theRow(
    await tx
      .insert(assessments)
      .values({
        kind,
        paperId,
        title: `${paper.universityName} ${paper.title}`,
        description: `${koreanDate.format(createdAt)} ${label}`,
        settings: { result_release },
        ownerId: studentId,
        createdAt,
      })
      .returning({ id: assessments.id }),
  );
  await addParticipants(ctx, tx, id, [studentId]);
  return id;
}

/** The id of the student's unfinished practice on the paper, or of a new one. The caller has locked the student. */
export async function openPractice(
  ctx: Context,
  tx: Db,
  practice: StudentOnPaper,
  { untimed = false } = {},
): Promise<number> {
  await getLivePaper(tx, practice.paperId);
  await requirePracticeAllowed(tx, practice);
  const unfinished = await findOpenAttempt(tx, practice, 'practice');
  if (!unfinished && (await questionTally(tx, practice.paperId)).total === 0) throw conflict(NO_QUESTIONS);
  const id = unfinished?.assessmentId ?? (await createPersonalAssessment(ctx, tx, practice, 'practice'));
  // A practice under way can be taken off the clock, but never put on it: its time might be up already.
  if (untimed || (unfinished && !unfinished.startedAt)) {
    await changeSettings(tx, id, { duration_minutes: untimed ? null : 'paper' }, ctx.now());
  }
  return id;
}
