import { MESSAGES } from '../../contract/messages.ts';
import { photos } from '../platform/db/schema/photos.ts';
import { found } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { findAttempt } from './attempt-queries.ts';
import { readPageMarks } from './page-marks.ts';
import { attachPhoto, PHOTO_NOT_FOUND, removePhoto } from './photo-changes.ts';
import { isPhotoFor, isPhotoOf, listPhotos, photosOfAnswer } from './photo-queries.ts';
import { mayHavePhotosRead, ownerOfPhotos } from './policy.ts';
import { canTranscribe, confirmTranscript, proposeTranscript } from './transcripts.ts';

export const photoHandlers = defineHandlers({
  'GET /photos': async ({ query, actor }, ctx) => {
    const studentId = ownerOfPhotos(actor, query);
    const row = query.assessment_id
      ? await findAttempt(ctx.db, { assessmentId: query.assessment_id, studentId })
      : null;
    const items = await listPhotos(ctx.db, isPhotoOf(studentId, row?.attempt.id ?? null));
    return { items, can_transcribe: await canTranscribe(ctx) };
  },

  'POST /photos': ({ query, file, actor, arrivedAt }, ctx) => attachPhoto(ctx, actor, { ...query, file, arrivedAt }),

  'GET /photos/:id': async ({ params, actor }, { db, images }) => {
    const [row] = await db.select({ hash: photos.imageHash }).from(photos).where(isPhotoFor(actor, params.id));
    return { contentType: 'image/jpeg', bytes: await images.read(found(row, PHOTO_NOT_FOUND).hash) };
  },

  'DELETE /photos/:id': ({ params, actor }, ctx) => removePhoto(ctx, actor, params.id),

  'POST /photos/transcript': async ({ body, actor }, ctx) => ({ text: await proposeTranscript(ctx, actor, body) }),

  'GET /answers/:id/photos': async ({ params, actor }, ctx) => {
    const rows = await photosOfAnswer(ctx.db, actor).execute({ answerId: params.id, actorId: actor.id });
    const { by_name, at } = found(rows[0], MESSAGES.answerNotFound);
    const items = rows.flatMap(({ photo }) => photo ?? []);
    const marksOf = await readPageMarks(ctx.db, actor, items.length > 0 ? [params.id] : []);
    return {
      items,
      page_marks: marksOf(params.id, items),
      can_transcribe: items.length > 0 && mayHavePhotosRead(actor) && (await canTranscribe(ctx)),
      transcribed: by_name !== null && at ? { by_name, at } : null,
    };
  },

  'POST /answers/:id/transcript': ({ params, body, actor }, ctx) =>
    confirmTranscript(ctx, actor, params.id, body.content),
});
