import { and, inArray, not, sql } from 'drizzle-orm';
import { users } from '../platform/db/schema/accounts.ts';
import { inHangulOrder, matches, pageOfIds, theRow, toPage } from '../platform/db/sql.ts';
import { publicAddress } from '../platform/http/address.ts';
import { conflict, forbidden } from '../platform/http/errors.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { readHistory } from '../platform/revisions.ts';
import { academyHandlers } from './academy-routes.ts';
import { inClass, isEnrolled } from './classes/queries.ts';
import { countWork, eraseUser } from './erase-user.ts';
import { createInvite } from './invites.ts';
import { generatePassword, hashPassword } from './passwords.ts';
import { hasRole, mayReadUser, requireManagerOf, staffLevelOf } from './policy.ts';
import { setPassword } from './set-password.ts';
import { changeStaffLevel } from './staff-levels.ts';
import { changeDetails, detailsOf } from './user-details.ts';
import { explainTakenField, findManagedUser, findUser, presentUsers } from './user-queries.ts';
import { userView } from './user-views.ts';

export const userHandlers = defineHandlers({
  ...academyHandlers,

  'POST /users': async ({ body, actor }, { db, now }) => {
    requireManagerOf(actor, body);
    const { name, role, identity_number, class_name, email } = body;
    const rows = await db
      .insert(users)
      .values({
        name,
        role,
        staff_level: staffLevelOf(body),
        identityNumber: identity_number,
        className: class_name,
        email,
        createdAt: now(),
      })
      .returning()
      .catch(explainTakenField);
    return userView(theRow(rows));
  },

  'GET /users': async ({ query }, { db }) => {
    const where = and(
      query.role && hasRole(query.role),
      query.class_name ? inClass(query.class_name) : undefined,
      query.archived === 'true' ? not(isEnrolled) : isEnrolled,
      matches(query.search, users.name, users.identityNumber, users.username),
    );
    const matching = db.select({ id: users.id, name: users.name }).from(users).where(where);
    const { total, ids } = await pageOfIds(db, matching, sql`${inHangulOrder(sql`name`)}, id`, query);
    const rows = await db
      .select()
      .from(users)
      .where(inArray(users.id, ids))
      .orderBy(inHangulOrder(users.name), users.id);
    return toPage(await presentUsers(db, rows), total, query);
  },

  'GET /users/:id': async ({ params, actor }, { db }) => {
    if (!mayReadUser(actor, params.id)) throw forbidden();
    return theRow(await presentUsers(db, [await findUser(db, params.id)]));
  },

  'PUT /users/:id': async ({ params, body, actor }, { db, now }) => {
    await findManagedUser(db, actor, params.id);
    return userView(await db.transaction((tx) => changeDetails(tx, params.id, body, { by: actor.name, at: now() })));
  },

  'PUT /users/:id/staff-level': async ({ params, body, actor }, { db }) =>
    userView(await changeStaffLevel(db, actor, params.id, body.staff_level)),

  'GET /users/:id/revisions': async ({ params, actor }, { db }) =>
    readHistory(db, detailsOf(await findManagedUser(db, actor, params.id))),

  'GET /users/:id/work': async ({ params, query, actor }, { db }) => {
    if (!mayReadUser(actor, params.id)) throw forbidden();
    return countWork(db, params.id, query.assessment_id);
  },

  'DELETE /users/:id': async ({ params, actor }, { db, images, log }) => {
    await eraseUser(db, actor, params.id);
    // The user is gone either way, and the next sweep tries again.
    await images.eraseUnused().catch((err) => log.error({ err }, "a deleted user's images could not be erased"));
  },

  'POST /users/:id/invite': async ({ params, actor, http }, { db, config, now }) => {
    await findManagedUser(db, actor, params.id);
    const { code, expiresAt } = await db.transaction((tx) => createInvite(tx, params.id, now()));
    return { code, url: `${publicAddress(config, http.request)}/invite/${code}`, expires_at: expiresAt };
  },

  'POST /users/:id/reset-password': async ({ params, actor, http }, { db }) => {
    const { username } = await findManagedUser(db, actor, params.id);
    if (!username) throw conflict('아직 아이디가 없는 사용자입니다. 초대 링크를 만들어 전달해주세요.');
    const password = generatePassword();
    // A teacher who resets their own must stay logged in long enough to read it.
    await setPassword(db, { username, passwordHash: await hashPassword(password) }, http.request);
    return { username, password };
  },
});
