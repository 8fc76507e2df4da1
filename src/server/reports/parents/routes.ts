import { setImmediate as nextTurn } from 'node:timers/promises';
import { and, eq, type SQL } from 'drizzle-orm';
import { MESSAGES } from '../../../contract/messages.ts';
import { inClass, isEnrolled } from '../../people/classes/queries.ts';
import { isStudentRow } from '../../people/policy.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { parentLinks } from '../../platform/db/schema/results.ts';
import { inHangulOrder, toPage } from '../../platform/db/sql.ts';
import { publicAddress } from '../../platform/http/address.ts';
import { found } from '../../platform/http/errors.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { classAverages } from './averages.ts';
import { composeReport } from './compose.ts';
import { createLink, liveLinks, openLink } from './links.ts';
import { writeNote } from './notes.ts';

const studentsWhere = (db: Db, where: SQL | undefined) =>
  db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(and(isStudentRow, where))
    .orderBy(inHangulOrder(users.name), users.id);

const findStudent = async (db: Db, id: number) =>
  found((await studentsWhere(db, eq(users.id, id)))[0], MESSAGES.userNotFound);

export const parentHandlers = defineHandlers({
  'GET /parent-reports': async ({ query }, ctx) => {
    const students = query.student_id
      ? [await findStudent(ctx.db, query.student_id)]
      : await studentsWhere(ctx.db, and(isEnrolled, inClass(query.class_name ?? '')));
    const averageOf = classAverages(ctx.db);
    const items = [];
    for (const student of students.slice(query.skip, query.skip + query.limit)) {
      const { report } = await composeReport(ctx, { student, period: query, averageOf });
      items.push({ student_id: student.id, report, links: await liveLinks(ctx, student.id) });
      await nextTurn();
    }
    return toPage(items, students.length, query);
  },

  'PUT /users/:id/report-note': async ({ params, body }, { db }) =>
    writeNote(db, (await findStudent(db, params.id)).id, body),

  'POST /users/:id/parent-links': async ({ params, body, actor, http }, ctx) => {
    const { code, ...link } = await createLink(ctx, actor.name, await findStudent(ctx.db, params.id), body);
    return { ...link, url: `${publicAddress(ctx.config, http.request)}/report#${code}` };
  },

  'DELETE /parent-links/:id': ({ params }, { db }) => db.delete(parentLinks).where(eq(parentLinks.id, params.id)),

  'POST /parent-report': ({ body }, ctx) => openLink(ctx, body.code),
});
