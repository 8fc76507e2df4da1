import { eq } from 'drizzle-orm';
import { paperImages } from '../platform/db/schema/papers.ts';
import { found } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { cleanPaperImage, nameImage } from './images.ts';
import { passageHistory } from './passage-history.ts';
import { livePaper, lockPaper } from './queries.ts';
import { changePassages, passagesOfPaper } from './shared-passages.ts';

export const passageHandlers = defineHandlers({
  'GET /exam-papers/:id/passages': async ({ params }, { db }) => ({
    passages: await passagesOfPaper(db, await livePaper(db, params.id)),
  }),

  'PUT /exam-papers/:id/passages': ({ params, body, actor }, { db, now }) =>
    db.transaction(async (tx) => {
      const paper = await lockPaper(tx, params.id);
      const author = { by: actor.name, at: now() };
      await changePassages(tx, paper, [body], { author, resolution: body.resolution, version: paper.version });
      return { passages: await passagesOfPaper(tx, await livePaper(tx, params.id)) };
    }),

  'GET /exam-papers/:id/passages/revisions': async ({ params, query }, { db }) => {
    const paper = await livePaper(db, params.id);
    return passageHistory(
      db,
      paper,
      found((await passagesOfPaper(db, paper))[query.index], '제시문을 찾을 수 없습니다.'),
    );
  },

  'POST /paper-images': async ({ file }, { images, now }) => {
    const image = await cleanPaperImage(file);
    return { id: await images.transaction([image.bytes], (tx) => nameImage(tx, image, now())) };
  },

  'GET /paper-images/:id': async ({ params, http }, { db, images }) => {
    const [row] = await db.select().from(paperImages).where(eq(paperImages.id, params.id));
    const { contentType, sha256 } = found(row, '그림을 찾을 수 없습니다.');
    const bytes = await images.read(sha256);
    // An id always names the same bytes, and a student turns between questions throughout an exam.
    http.reply.header('cache-control', 'private, max-age=7200, immutable');
    return { contentType, bytes };
  },
});
