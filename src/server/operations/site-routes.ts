import { sql } from 'drizzle-orm';
import { API_BASE } from '../../contract/api.ts';
import { currentJudging } from '../marking/current-judging.ts';
import { hostedModel, hostedPhotoModel } from '../marking/hosted-model.ts';
import { readAcademy } from '../people/academy.ts';
import { configuredProviders } from '../people/social/keys.ts';
import { databaseDown, diskFull } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { VERSION } from '../platform/package.ts';
import { operationHandlers } from './routes.ts';

const HEALTH_TIMEOUT_MS = 3_000;

export const siteHandlers = defineHandlers({
  ...operationHandlers,

  'GET /': async () => ({ name: '논술 첨삭실', version: VERSION, openapi: `${API_BASE}/openapi.json` }),

  'GET /health': async (_request, { db, disk }) => {
    if (disk.read().state === 'full') throw diskFull('서버의 디스크에 빈 공간이 없습니다.');
    await new Promise((resolve, reject) => {
      const fail = () => reject(databaseDown());
      const timer = setTimeout(fail, HEALTH_TIMEOUT_MS);
      db.execute(sql`select 1`)
        .then(resolve, fail)
        .finally(() => clearTimeout(timer));
    });
    return { status: 'ok' };
  },

  'GET /site': async (_request, ctx) => {
    const judging = await currentJudging(ctx);
    return {
      academy: await readAcademy(ctx.db),
      hosted_model: hostedModel(judging),
      hosted_photo_model: hostedPhotoModel(judging),
      providers: await configuredProviders(ctx),
    };
  },
});
