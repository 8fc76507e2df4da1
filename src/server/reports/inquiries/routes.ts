import { defineHandlers } from '../../platform/http/handlers.ts';
import { ask, reply } from './changes.ts';
import { inquiriesOn, openInquiries } from './queries.ts';

export const inquiryHandlers = defineHandlers({
  'GET /reviews/:id/inquiries': async ({ params, actor }, { db }) => ({
    items: await inquiriesOn(db, actor, params.id),
  }),
  'POST /reviews/:id/inquiries': ({ params, body, actor }, ctx) => ask(ctx, actor, params.id, body),
  'GET /inquiries': ({ actor }, { db }) => openInquiries(db, actor),
  'POST /inquiries/:id/reply': ({ params, body, actor }, ctx) => reply(ctx, actor, params.id, body.text),
});
