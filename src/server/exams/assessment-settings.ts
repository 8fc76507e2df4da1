import { eq } from 'drizzle-orm';
import type { AssessmentSettings, SettingsInput } from '../../contract/calls/assessments.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments, attempts } from '../platform/db/schema/assessments.ts';
import { theRow } from '../platform/db/sql.ts';
import { invalidField } from '../platform/http/errors.ts';
import { refreshDeadlines } from './deadline.ts';

/** What is left out stays as it was. */
export function changedSettings(kept: AssessmentSettings, sent: SettingsInput): AssessmentSettings {
  const { result_release = kept.result_release, opens_at = kept.opens_at, due_at = kept.due_at } = sent;
  const { duration_minutes: duration = kept.duration_minutes } = sent;
  if (opens_at && due_at && new Date(due_at) <= new Date(opens_at)) {
    throw invalidField(['settings', 'due_at'], '마감 시각은 시작 시각보다 뒤여야 합니다.');
  }
  return { result_release, duration_minutes: duration === 'paper' ? undefined : duration, opens_at, due_at };
}

/** Under a lock, so that two changes to different settings both hold. */
export async function changeSettings(tx: Db, id: number, sent: SettingsInput, now: Date): Promise<void> {
  const own = eq(assessments.id, id);
  const { settings } = theRow(await tx.select().from(assessments).where(own).for('no key update'));
  await tx
    .update(assessments)
    .set({ settings: changedSettings(settings, sent) })
    .where(own);
  await refreshDeadlines(tx, eq(attempts.assessmentId, id), now);
}
