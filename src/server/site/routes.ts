import { sql } from 'drizzle-orm';
import { API_BASE } from '../../contract/api.ts';
import { hostedModel, hostedPhotoModel } from '../marking/hosted-model.ts';
import { HttpError } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { VERSION } from '../platform/package.ts';
import { readAcademy, saveAcademy } from './academy.ts';

export const siteHandlers = defineHandlers({
  'GET /': async () => ({ name: '논술 첨삭실', version: VERSION, openapi: `${API_BASE}/openapi.json` }),

  'GET /health': async (_request, { db }) => {
    await db.execute(sql`select 1`).catch(() => {
      throw new HttpError(503, { detail: '데이터베이스가 응답하지 않습니다.' });
    });
    return { status: 'ok' };
  },

  'GET /site': async (_request, ctx) => ({
    academy: await readAcademy(ctx.db),
    hosted_model: hostedModel(ctx.config.judging),
    hosted_photo_model: hostedPhotoModel(ctx.config.judging),
    providers: ctx.config.social.providers.map(({ id }) => id),
  }),

  'GET /settings': async (_request, { db }) => ({ academy: await readAcademy(db) }),

  'PUT /settings': async ({ body }, { db }) => {
    await saveAcademy(db, body.academy);
    return body;
  },
});
