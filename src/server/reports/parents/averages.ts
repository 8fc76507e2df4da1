import { eq } from 'drizzle-orm';
import { FEWEST_OTHERS } from '../../../contract/calls/parents.ts';
import { mean, roundHalfUp } from '../../../contract/scores.ts';
import type { Db } from '../../platform/db/database.ts';
import { submissions } from '../../platform/db/schema/submissions.ts';
import { asStudent } from '../policy.ts';
import { newestResults } from '../queries.ts';

const SUBMISSIONS_READ = 1_000;

export type AverageOf = (assessmentId: number, studentId: number) => Promise<number | null>;

/** Averages of released totals, as one student's parents may see them. Each assessment is read once. */
export function classAverages(db: Db): AverageOf {
  const known = new Map<number, { studentId: number; total: number }[]>();
  async function releasedTotals(assessmentId: number, studentId: number) {
    const where = eq(submissions.assessmentId, assessmentId);
    const { rows } = await newestResults(db, asStudent(studentId), where, SUBMISSIONS_READ);
    return rows.flatMap(({ studentId, total }) => (total === null ? [] : { studentId, total }));
  }
  return async (assessmentId, studentId) => {
    const totals = known.get(assessmentId) ?? (await releasedTotals(assessmentId, studentId));
    known.set(assessmentId, totals);
    const others = totals.filter((one) => one.studentId !== studentId).map(({ total }) => total);
    // Where the others all have one score, the average is each one's own.
    if (others.length < FEWEST_OTHERS || new Set(others).size === 1) return null;
    return roundHalfUp(mean(totals.map(({ total }) => total)));
  };
}
