// A parent's report. Results are read as their student would read them, so nothing withheld can reach it.
import { and, desc, eq, inArray, isNotNull, or, sql } from 'drizzle-orm';
import type { ParentReport, Period } from '../../../contract/calls/parents.ts';
import { questionLabel } from '../../../contract/question-heading.ts';
import { isLive } from '../../exams/policy.ts';
import { readAcademy } from '../../people/academy.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { assessments, attempts } from '../../platform/db/schema/assessments.ts';
import type { Pinned } from '../../platform/db/schema/results.ts';
import { submissions } from '../../platform/db/schema/submissions.ts';
import { standingResults } from '../../reviewing/standing.ts';
import { asStudent } from '../policy.ts';
import { type SubmissionResult, submissionResults } from '../queries.ts';
import type { AverageOf } from './averages.ts';
import { excerptOf } from './excerpt.ts';
import { readNote } from './notes.ts';
import { skillsOverTime } from './skills.ts';

/** Daily work for a year. */
const MOST_WORK = 400;

/** Work belongs to the day that it was handed in, or else was due, or else was assigned. */
const workedAt = sql`coalesce(${attempts.submittedAt}, ${attempts.deadlineAt}, ${attempts.invitedAt})`;
const isOwnChoice = inArray(assessments.kind, ['practice', 'rewrite']);
const isHandedIn = isNotNull(attempts.submittedAt);

async function workIn(db: Db, studentId: number, { first_day, last_day }: Period) {
  const inPeriod = and(
    eq(attempts.studentId, studentId),
    sql`(${workedAt} at time zone interval '9 hours')::date between ${first_day} and ${last_day}`,
  );
  const assigned = await db
    .select({
      attemptId: attempts.id,
      assessmentId: assessments.id,
      title: assessments.title,
      at: sql`${workedAt}`.mapWith(attempts.invitedAt),
    })
    .from(attempts)
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .where(and(inPeriod, sql`not ${isOwnChoice}`, or(isHandedIn, isLive)))
    .orderBy(desc(workedAt), desc(attempts.id))
    .limit(MOST_WORK);
  const extras = await db
    .select({ id: attempts.id })
    .from(attempts)
    .innerJoin(assessments, eq(assessments.id, attempts.assessmentId))
    .where(and(inPeriod, isOwnChoice, isHandedIn));
  return { assigned: assigned.reverse(), extraCount: extras.length };
}

function stateOf(result: SubmissionResult | undefined, isAhead: boolean): ParentReport['work'][number]['state'] {
  if (!result) return isAhead ? 'open' : 'missing';
  if (result.total === null) return 'waiting';
  return result.approved ? 'scored' : 'unreviewed';
}

type Results = Awaited<ReturnType<typeof standingResults>>;

/** From the last of these answers that a teacher wrote on. */
function lastExcerpt(results: Results) {
  for (const { id, answer_content, teacher_review, ...about } of results.toReversed()) {
    const excerpt = excerptOf(answer_content, teacher_review?.annotations ?? []);
    const source = `${about.assessment_title} · ${questionLabel(about.question_number, about.question_title)}`;
    if (excerpt) return { ...excerpt, source, reviewId: id };
  }
  return null;
}

interface Request {
  student: { id: number; name: string };
  period: Period;
  averageOf: AverageOf;
  /** For a link: the one answer that may be quoted, if any. */
  excerptReviewId?: number | null;
}

export async function composeReport({ db, now }: Context, { student, period, averageOf, excerptReviewId }: Request) {
  const viewer = asStudent(student.id);
  const { assigned, extraCount } = await workIn(db, student.id, period);
  const handedIn = inArray(
    submissions.attemptId,
    assigned.map(({ attemptId }) => attemptId),
  );
  const totals = await submissionResults(db, viewer, handedIn);
  const results = await standingResults(db, viewer, handedIn);
  const averages: Pinned['averages'] = {};
  const work = [];
  for (const { attemptId, assessmentId, title, at } of assigned) {
    const result = totals.find((one) => one.attemptId === attemptId);
    const score = result?.total ?? null;
    const average = score === null ? null : await averageOf(assessmentId, student.id);
    averages[assessmentId] = average;
    const answers = results.filter(({ assessment_id }) => assessment_id === assessmentId);
    work.push({ title, at, state: stateOf(result, at > now()), score, average, answers });
  }
  const excerpt = lastExcerpt(
    work.flatMap(({ answers }) => answers).filter(({ id }) => excerptReviewId === undefined || id === excerptReviewId),
  );
  const academy = await readAcademy(db);
  const report = {
    academy_name: academy.name,
    academy_contact: academy.contact,
    student_name: student.name,
    first_day: period.first_day,
    last_day: period.last_day,
    work: work.map(({ answers, ...piece }) => piece),
    extra_count: extraCount,
    skills: skillsOverTime(work),
    excerpt,
    note: await readNote(db, student.id, period),
  };
  return { report, pinned: { averages, excerptReviewId: excerpt?.reviewId ?? null } };
}
