import { inArray, lt, sql } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';
import { paperImages } from '../platform/db/schema/papers.ts';

/** Long enough for a form that has an uploaded image in it and has not been saved yet. */
const GRACE_MS = 30 * 24 * 60 * 60 * 1000;

/** Passages name images in their text, so no foreign key can. Earlier versions count, since 기록 brings them back. */
const NAMED_IDS = sql`(
  select (regexp_matches(source, '\\(image:([\\w-]+)\\)', 'g'))[1] from (
    select data::text as source from papers
    union all select content::text from questions
    union all select content::text from question_snapshots
    union all select content::text from revisions where student_id is null
  ) texts where strpos(source, '(image:') > 0)`;

/** Reading every passage takes a while, so it is done only when an image has not been seen in use for a month. */
export async function forgetUnusedPaperImages(db: Db, now: Date): Promise<void> {
  const isDue = lt(paperImages.usedAt, new Date(now.getTime() - GRACE_MS));
  if ((await db.$count(paperImages, isDue)) === 0) return;
  await db.transaction(async (tx) => {
    await tx.update(paperImages).set({ usedAt: now }).where(inArray(paperImages.id, NAMED_IDS));
    await tx.delete(paperImages).where(isDue);
  });
}
