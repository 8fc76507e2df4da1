import type { PaperFile } from '../../contract/paper-file.ts';
import type { Passage } from '../../contract/question.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';
import { replaceImageIds } from '../../korean/markup.ts';
import type { Db } from '../platform/db/database.ts';
import { universities } from '../platform/db/schema/papers.ts';
import { theRow } from '../platform/db/sql.ts';
import { createPaper, newPaperOf } from './create-paper.ts';
import { nameImage } from './images.ts';
import type { readPaperFile } from './read-paper-file.ts';

/** One of the same name is used as it is. */
async function universityIdFor(tx: Db, university: PaperFile['university']): Promise<number> {
  const rows = await tx
    .insert(universities)
    .values(university)
    .onConflictDoUpdate({ target: universities.name, set: { name: university.name } })
    .returning({ id: universities.id });
  return theRow(rows).id;
}

/** Returns the new paper's id. */
export async function importPaper(tx: Db, file: Awaited<ReturnType<typeof readPaperFile>>, now: Date): Promise<number> {
  const idsHere = new Map<string, string>();
  for (const [id, image] of file.images) idsHere.set(id, await nameImage(tx, image, now));
  const relink = (passages?: Passage[] | null) =>
    passages?.map(({ key, content }) => ({ key, content: replaceImageIds(content, idsHere) }));

  const paper = newPaperOf({
    ...file.paper,
    data: { ...file.paper.data, passages: relink(file.paper.data?.passages) },
    university_id: await universityIdFor(tx, file.university),
  });
  const questions = file.questions.map((question) => ({
    number: question.questionNumber,
    content: toQuestionContent({
      ...question,
      instruction: replaceImageIds(question.instruction, idsHere),
      passages: relink(question.passages),
    }),
  }));
  return createPaper(tx, paper, questions, now);
}
