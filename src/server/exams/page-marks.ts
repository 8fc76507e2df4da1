import { and, eq, inArray } from 'drizzle-orm';
import type { PageMarks } from '../../contract/page-marks.ts';
import type { Db } from '../platform/db/database.ts';
import { reviews } from '../platform/db/schema/submissions.ts';
import type { Actor } from '../platform/sessions.ts';
import { seesUnreleasedResults } from './policy.ts';

/**
 * Reads the saved marks of answers that the actor may see; a student gets only approved ones. The result gives those
 * on an answer's present photos, since a photo may have been removed from under them.
 */
export async function readPageMarks(db: Db, actor: Actor, answerIds: number[]) {
  const isShown = seesUnreleasedResults(actor) ? undefined : eq(reviews.status, 'approved');
  const rows =
    answerIds.length === 0
      ? []
      : await db
          .select({ answerId: reviews.answerId, strokes: reviews.strokes, pins: reviews.pins })
          .from(reviews)
          .where(and(inArray(reviews.answerId, answerIds), isShown));
  return (answerId: number, photos: readonly { id: number }[]): PageMarks => {
    const { strokes = [], pins = [] } = rows.find((row) => row.answerId === answerId) ?? {};
    const isOnAPhoto = ({ photo_id }: { photo_id: number }) => photos.some(({ id }) => id === photo_id);
    return { strokes: strokes.filter(isOnAPhoto), pins: pins.filter(isOnAPhoto) };
  };
}
