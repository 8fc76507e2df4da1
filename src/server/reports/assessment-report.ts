import { eq } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import type { Actor } from '../platform/sessions.ts';
import { byQuestion, criterionResults, deductionCounts, spreadOf } from './figures.ts';
import { findAssessment, newestResults } from './queries.ts';

const SUBMISSIONS_READ = 1_000;
const CRITERIA_SHOWN = 6;

/** The first band is wide, since the base score leaves few totals in it. */
const BAND_STARTS = [0, 50, 60, 70, 80, 90];

const bandOf = (total: number) => BAND_STARTS.findLast((from) => total >= from);

export async function assessmentReport(db: Db, actor: Actor, id: number) {
  const { title, kind } = await findAssessment(db, id);
  const { rows, scope } = await newestResults(db, actor, eq(submissions.assessmentId, id), SUBMISSIONS_READ);
  const scored = rows.filter(({ total }) => total !== null);
  const totals = scored.flatMap(({ total }) => total ?? []);
  const questions = byQuestion(scored);
  return {
    scope,
    title,
    is_rewrite: kind === 'rewrite',
    participant_count: await db.$count(attempts, eq(attempts.assessmentId, id)),
    submission_count: rows.length,
    unapproved_count: scored.filter(({ approved }) => !approved).length,
    total: totals.length ? spreadOf(totals) : null,
    bands: BAND_STARTS.map((from) => ({ from, count: totals.filter((total) => bandOf(total) === from).length })),
    questions: questions.map((results) => ({
      question_id: results[0].questionId,
      number: results[0].number,
      title: results[0].title,
      blank_count: results.filter(({ blank }) => blank).length,
      ...spreadOf(results.flatMap(({ score }) => score ?? [])),
    })),
    weakest: questions
      .flatMap((results) => criterionResults(results).map((one) => ({ ...one, question_number: results[0].number })))
      .filter(({ percent }) => percent < 100)
      .sort((a, b) => a.percent - b.percent)
      .slice(0, CRITERIA_SHOWN),
    deductions: questions
      .flatMap((results) => deductionCounts(results).map((one) => ({ ...one, question_number: results[0].number })))
      .sort((a, b) => b.count - a.count),
  };
}
