import { and, eq } from 'drizzle-orm';
import { scanFiles, scanPages } from '../platform/db/schema/scans.ts';
import { found } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { issueSheets } from './answer-sheets.ts';
import { eraseWaiting } from './read-file.ts';
import { findAssigned, lockScans } from './roster.ts';
import { settlePages, turnPages } from './settle.ts';
import { submitBatch } from './submit-batch.ts';
import { queueTranscripts } from './transcribe-batch.ts';
import { undoBatch } from './undo-batch.ts';
import { presentScans } from './views.ts';

export const scanHandlers = defineHandlers({
  'POST /assessments/:id/answer-sheets': ({ params, query }, { db }) => issueSheets(db, params.id, query),

  'GET /assessments/:id/scans': ({ params }, ctx) => presentScans(ctx, params.id),

  'POST /assessments/:id/scans': async ({ params, query, file }, { db, scanner }) => {
    await findAssigned(db, params.id);
    return scanner.add(params.id, query.file_name || '이름 없는 파일', file);
  },

  'DELETE /assessments/:id/scans': ({ params, query: { file_id } }, { db }) =>
    db.transaction(async (tx) => {
      await findAssigned(tx, params.id);
      await lockScans(tx, params.id);
      await eraseWaiting(
        tx,
        and(eq(scanFiles.assessmentId, params.id), file_id ? eq(scanFiles.id, file_id) : undefined),
      );
    }),

  'PATCH /assessments/:id/scans': async ({ params, body }, ctx) => {
    await ctx.db.transaction((tx) => settlePages(tx, params.id, body.pages));
    return presentScans(ctx, params.id);
  },

  'GET /scan-pages/:id': async ({ params }, { db, images }) => {
    const [page] = await db.select({ hash: scanPages.imageHash }).from(scanPages).where(eq(scanPages.id, params.id));
    return { contentType: 'image/jpeg', bytes: await images.read(found(page?.hash, '스캔한 쪽을 찾을 수 없습니다.')) };
  },

  'POST /assessments/:id/scans/turn': async ({ params, body }, ctx) => {
    await turnPages(ctx, params.id, body.pages, body.quarter_turns);
    return presentScans(ctx, params.id);
  },

  'POST /assessments/:id/scan-batches': async ({ params, body, actor }, ctx) => {
    await submitBatch(ctx, actor, params.id, body.pages);
    return presentScans(ctx, params.id);
  },

  'POST /scan-batches/:id/transcripts': ({ params }, ctx) => queueTranscripts(ctx, params.id),

  'DELETE /scan-batches/:id': async ({ params }, ctx) => ({ kept: await undoBatch(ctx, params.id) }),
});
