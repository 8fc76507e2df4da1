import { LIMITS } from '../../contract/limits.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { createPaper } from './create-paper.ts';
import { exportPaper } from './export-paper.ts';
import { importPaper } from './import-paper.ts';
import { staffPaper } from './paper-lists.ts';
import { livePaper, lockPaper, questionsOfPaper } from './queries.ts';
import { readPaperFile } from './read-paper-file.ts';

const COPY_MARK = ' (사본)';

const titleOfCopy = (title: string) =>
  title.slice(0, LIMITS.titleCharacters - COPY_MARK.length).toWellFormed() + COPY_MARK;

export const paperCopyHandlers = defineHandlers({
  'POST /exam-papers/:id/duplicate': ({ params }, { db, now }) =>
    db.transaction(async (tx) => {
      const paper = await lockPaper(tx, params.id);
      // Open for practice, a copy would show the questions and sample answers of an exam that is still to be sat.
      const copy = { ...paper, title: titleOfCopy(paper.title), practiceOpen: false };
      return staffPaper(tx, await createPaper(tx, copy, await questionsOfPaper(tx, paper.id), now()));
    }),

  'GET /exam-papers/:id/export': async ({ params }, ctx) => {
    const paper = await livePaper(ctx.db, params.id);
    return { contentType: 'application/json', bytes: await exportPaper(ctx, paper), downloadAs: `${paper.title}.json` };
  },

  'POST /exam-papers/import': async ({ file }, { images, now }) => {
    const read = await readPaperFile(file);
    const added = Array.from(read.images.values(), ({ bytes }) => bytes);
    return images.transaction(added, async (tx) => staffPaper(tx, await importPaper(tx, read, now())));
  },
});
