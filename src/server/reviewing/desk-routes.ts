import { eq } from 'drizzle-orm';
import { reviews } from '../platform/db/schema/submissions.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { approveMany } from './approve-many.ts';
import { lockCases } from './cases.ts';
import { classMarkingHandlers } from './class-marking/routes.ts';
import { discardDraft } from './drafts.ts';
import { readQueue, readQueueGroups } from './queue.ts';
import { withdrawApproval } from './save.ts';
import { saveDraft } from './save-draft.ts';

export const deskHandlers = defineHandlers({
  ...classMarkingHandlers,

  'GET /review-queue': ({ query, actor }, { db }) => readQueue(db, actor, query),

  'GET /review-queue/groups': async ({ actor }, { db }) => ({ items: await readQueueGroups(db, actor) }),

  'POST /reviews/approve': ({ body, actor }, ctx) => approveMany(ctx, actor, body.reviews),

  'POST /reviews/:id/withdraw': ({ params, body, actor }, ctx) =>
    withdrawApproval(ctx, actor, eq(reviews.id, params.id), body.revision),

  'PUT /reviews/:id/draft': ({ params, body, actor }, ctx) => saveDraft(ctx, actor, params.id, body),

  'DELETE /reviews/:id/draft': ({ params, actor }, { db }) =>
    db.transaction(async (tx) => {
      await lockCases(tx, actor, eq(reviews.id, params.id));
      await discardDraft(tx, actor, params.id);
    }),
});
