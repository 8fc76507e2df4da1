import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Ranked } from '../../contract/by-role.ts';
import { isReleased } from '../papers/assignments.ts';
import { reviews, runs } from '../platform/db/schema/submissions.ts';
import { seesUnreleasedResults } from './policy.ts';

const isApproved = sql`${reviews.status} = 'approved'`;

/** The run whose result stands: once approved, the one that the teacher saw, whatever has been run since. */
export const standingRunId = sql`case when ${isApproved} then ${reviews.reviewedRunId} else ${reviews.latestDoneRunId} end`;

const onlyIf = <Value>(condition: SQL, value: SQLWrapper) =>
  sql<Value | null>`case when ${condition} then ${value} end`;

/** What each role sees of a result, as SQL over `reviews` joined to `assessments`. What is withheld is never read. */
export function resultFor(viewer: Ranked) {
  const seesAll = seesUnreleasedResults(viewer);
  const visible = <Value>(condition: SQL, value: SQLWrapper) =>
    seesAll ? sql<Value | null>`${value}` : onlyIf<Value>(condition, value);
  const revisedScore = visible<number>(isApproved, reviews.revisedScore);
  const markerScore = sql`(select ${runs.totalScore} from ${runs} where ${runs.id} = ${standingRunId})`;
  return {
    /** Null hides the whole of the teacher's review. */
    revisedScore,
    finalScore: visible<number>(isReleased(), sql`coalesce(${revisedScore}, ${markerScore})`),
    evaluationRunId: seesAll ? reviews.latestDoneRunId : onlyIf<number>(isReleased(), standingRunId),
    /** To a student an approved result is finished, even while staff run the marker again. */
    markingRunId: seesAll
      ? reviews.latestRunId
      : sql`case when ${isApproved} then ${reviews.reviewedRunId} else ${reviews.latestRunId} end`,
  };
}

export const onceReleased = <Value>(value: SQLWrapper) => onlyIf<Value>(isReleased(), value);
