import { defineHandlers } from '../../platform/http/handlers.ts';
import { allot } from './allot.ts';
import { countMarked, readAllotment } from './queries.ts';

const monthInSeoul = (time: Date) => time.toLocaleDateString('sv-SE', { timeZone: 'Asia/Seoul' }).slice(0, 7);

export const allotmentHandlers = defineHandlers({
  'GET /assessments/:id/allotment': ({ params }, { db }) => readAllotment(db, params.id),

  'PUT /assessments/:id/allotment': async ({ params, body, actor }, { db, now }) => {
    await db.transaction((tx) => allot(tx, params.id, body, { by: actor.name, at: now() }));
    return readAllotment(db, params.id);
  },

  'GET /reports/marked': async ({ query, actor }, { db, now }) => {
    const month = query.month ?? monthInSeoul(now());
    return { month, items: await countMarked(db, actor, month) };
  },
});
