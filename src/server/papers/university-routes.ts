import { and, eq, inArray } from 'drizzle-orm';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { papers, questionSnapshots, questions, universities } from '../platform/db/schema/papers.ts';
import { submissions } from '../platform/db/schema/submissions.ts';
import { brokenConstraint, inHangulOrder, theRow, toPage } from '../platform/db/sql.ts';
import { conflict, found, invalidField } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { forgetRevisions, readHistory, revise } from '../platform/revisions.ts';
import { isLivePaper } from './queries.ts';
import { universityRecord } from './records.ts';

const selectUniversity = (db: Db, id: number) => db.select().from(universities).where(eq(universities.id, id));

function explainTakenName(error: unknown): never {
  throw brokenConstraint(error) === 'universities_name' ? invalidField('name', '이미 등록된 대학교입니다.') : error;
}

/** Deleted papers are only hidden, and would keep their university for ever. */
async function eraseDeletedPapers(tx: Db, universityId: number): Promise<void> {
  const ofUniversity = eq(papers.universityId, universityId);
  const paperIds = tx.select({ id: papers.id }).from(papers).where(ofUniversity);
  if (await tx.$count(papers, and(ofUniversity, isLivePaper))) {
    throw conflict('시험지가 있는 대학교는 삭제할 수 없습니다. 시험지를 먼저 삭제해주세요.');
  }
  if (await tx.$count(submissions, inArray(submissions.paperId, paperIds))) {
    throw conflict('이 대학교의 시험지에 제출된 답안이 남아 있어 삭제할 수 없습니다.');
  }
  const questionIds = tx.select({ id: questions.id }).from(questions).where(inArray(questions.paperId, paperIds));
  const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);
  await forgetRevisions(tx, 'question', idsOf(await questionIds));
  for (const kind of ['paper', 'passages']) await forgetRevisions(tx, kind, idsOf(await paperIds));
  await tx.delete(assessments).where(inArray(assessments.paperId, paperIds));
  await tx.delete(questionSnapshots).where(inArray(questionSnapshots.questionId, questionIds));
  await tx.delete(questions).where(inArray(questions.paperId, paperIds));
  await tx.delete(papers).where(ofUniversity);
}

export const universityHandlers = defineHandlers({
  'GET /universities': async ({ query }, { db }) => {
    const rows = await db
      .select()
      .from(universities)
      .orderBy(inHangulOrder(universities.name))
      .offset(query.skip)
      .limit(query.limit);
    return toPage(rows, await db.$count(universities), query);
  },

  'POST /universities': async ({ body }, { db }) =>
    theRow(await db.insert(universities).values(body).returning().catch(explainTakenName)),

  'PUT /universities/:id': ({ params, body, actor }, { db, now }) =>
    db.transaction(async (tx) => {
      const [row] = await selectUniversity(tx, params.id).for('no key update');
      const { name, description, type } = body;
      const { value, version } = await revise(tx, universityRecord(found(row, MESSAGES.universityNotFound)), {
        basedOn: body,
        edit: () => ({ name, description, type }),
        by: actor.name,
        at: now(),
      });
      const saving = tx
        .update(universities)
        .set({ ...value, version })
        .where(eq(universities.id, params.id));
      return theRow(await saving.returning().catch(explainTakenName));
    }),

  'GET /universities/:id/revisions': async ({ params }, { db }) => {
    const [row] = await selectUniversity(db, params.id);
    return readHistory(db, universityRecord(found(row, MESSAGES.universityNotFound)));
  },

  'DELETE /universities/:id': ({ params }, { db }) =>
    db.transaction(async (tx) => {
      // The lock keeps a new paper from arriving between the checks and the erasing.
      const [university] = await selectUniversity(tx, params.id).for('update');
      await eraseDeletedPapers(tx, found(university, MESSAGES.universityNotFound).id);
      await tx.delete(universities).where(eq(universities.id, params.id));
      await forgetRevisions(tx, 'university', [params.id]);
    }),
});
