import { publicAddress } from '../../platform/http/address.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { lastTries } from './last-tries.ts';
import { composeNotice } from './notice.ts';
import { markRead, unreadResults } from './unread.ts';

export const homeHandlers = defineHandlers({
  'GET /results/unread': async ({ actor }, { db }) => ({ items: await unreadResults(db, actor.id) }),
  'POST /reviews/:id/read': ({ params, actor }, { db }) => markRead(db, actor.id, params.id),
  'GET /results/by-paper': async ({ actor }, { db }) => ({ items: await lastTries(db, actor) }),
  'POST /assessments/:id/notice': ({ params, http }, ctx) =>
    composeNotice(ctx, params.id, publicAddress(ctx.config, http.request)),
});
