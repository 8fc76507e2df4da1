// From the codes on a page to whose it is. Whatever is in doubt is left to the teacher.
import { eq, inArray } from 'drizzle-orm';
import type { ScanFinding } from '../../contract/calls/scans.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { answerSheets } from '../platform/db/schema/scans.ts';
import type { ReadPage } from './page-messages.ts';

export interface Match {
  finding: ScanFinding;
  place?: Pick<typeof answerSheets.$inferSelect, 'attemptId' | 'questionId' | 'page'>;
  /** The assessment that a `foreign` sheet was printed for. */
  otherTitle?: string;
}

export async function matchPage(db: Db, assessmentId: number, { tokens, sheet }: ReadPage): Promise<Match> {
  if (tokens.length !== 1) return { finding: tokens.length === 0 ? 'uncoded' : 'several' };
  const [known] = await db
    .select({ printed: answerSheets, title: assessments.title })
    .from(answerSheets)
    .innerJoin(assessments, eq(assessments.id, answerSheets.assessmentId))
    .where(inArray(answerSheets.token, tokens));
  if (!known) return { finding: 'unknown' };
  const { attemptId, questionId, page, assessmentId: printedFor } = known.printed;
  if (printedFor !== assessmentId) return { finding: 'foreign', otherTitle: known.title };
  if (attemptId === null) return { finding: 'spare' };
  // Without its corners, the code may be that of a sheet that lies under the one that was meant.
  return { finding: sheet ? 'coded' : 'unclear', place: { attemptId, questionId, page } };
}
