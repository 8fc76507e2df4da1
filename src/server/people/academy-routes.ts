import { defineHandlers } from '../platform/http/handlers.ts';
import { readHistory } from '../platform/revisions.ts';
import { changeSettings, readSettings } from './academy.ts';

export const academyHandlers = defineHandlers({
  'GET /settings': async (_request, { db }) => {
    const { value, version } = await readSettings(db);
    return { ...value, version };
  },

  'PUT /settings': ({ body, actor }, { db, now }) => changeSettings(db, body, { by: actor.name, at: now() }),

  'GET /settings/revisions': async (_request, { db }) => readHistory(db, await readSettings(db)),
});
