import { eq, isNull } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { classes } from '../../platform/db/schema/classes.ts';
import { theRow } from '../../platform/db/sql.ts';
import { conflict, found } from '../../platform/http/errors.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { isStudent } from '../policy.ts';
import { findUser } from '../user-queries.ts';
import { archiveClass, archiveStudents, restoreClass } from './archive.ts';
import { explainTakenName, joinClass, leaveClass, renameClass } from './changes.ts';
import { CLASS_NOT_FOUND, listClasses } from './queries.ts';

const presentClass = async (db: Db, id: number) =>
  found((await listClasses(db, eq(classes.id, id)))[0], CLASS_NOT_FOUND);

export const classHandlers = defineHandlers({
  'GET /classes': async ({ query }, { db }) => ({
    items: await listClasses(db, query.with_archived === 'true' ? undefined : isNull(classes.archivedAt)),
  }),

  'POST /classes': async ({ body }, { db }) =>
    presentClass(db, theRow(await db.insert(classes).values(body).returning().catch(explainTakenName)).id),

  'PUT /classes/:id': async ({ params, body, actor }, { db, now }) => {
    await db.transaction((tx) => renameClass(tx, params.id, body.name, { by: actor.name, at: now() }));
    return presentClass(db, params.id);
  },

  'DELETE /classes/:id': ({ params, actor }, { db, now }) =>
    db.transaction(async (tx) => {
      await leaveClass(tx, params.id, undefined, { by: actor.name, at: now() });
      await tx.delete(classes).where(eq(classes.id, params.id));
    }),

  'PUT /classes/:id/students/:student_id': ({ params, actor }, { db, now }) =>
    db.transaction((tx) => joinClass(tx, params.id, params.student_id, { by: actor.name, at: now() })),

  'DELETE /classes/:id/students/:student_id': ({ params, actor }, { db, now }) =>
    db.transaction((tx) => leaveClass(tx, params.id, params.student_id, { by: actor.name, at: now() })),

  'PUT /classes/:id/archived': async ({ params, body }, { db, now }) => ({
    students: await db.transaction((tx) =>
      body.archived ? archiveClass(tx, params.id, now()) : restoreClass(tx, params.id),
    ),
  }),

  'PUT /users/:id/archived': async ({ params, body }, { db, now }) => {
    if (!isStudent(await findUser(db, params.id))) throw conflict('학생만 보관할 수 있습니다.');
    await db.transaction((tx) => archiveStudents(tx, eq(users.id, params.id), body.archived ? now() : null));
  },
});
