import { eq } from 'drizzle-orm';
import type { StaffLevel } from '../../contract/by-role.ts';
import type { Db } from '../platform/db/database.ts';
import { users } from '../platform/db/schema/accounts.ts';
import { conflict, forbidden, found } from '../platform/http/errors.ts';
import type { Actor } from '../platform/sessions.ts';
import { isStaffRow, managesStaff } from './policy.ts';
import type { UserRow } from './user-views.ts';

/**
 * Every staff account, and the actor's as it is now. Changes to staff take turns here, or two owners who remove each
 * other at the same moment would leave none.
 */
export async function lockStaff(tx: Db, actor: Actor) {
  const staff = await tx.select().from(users).where(isStaffRow).orderBy(users.id).for('no key update');
  const self = staff.find(({ id }) => id === actor.id);
  if (!self) throw forbidden();
  return { staff, self };
}

const canLogIn = (user: UserRow) => user.username !== null || user.socialId !== null;

export function changeStaffLevel(db: Db, actor: Actor, id: number, staff_level: StaffLevel) {
  return db.transaction(async (tx) => {
    const { staff, self } = await lockStaff(tx, actor);
    if (!managesStaff(self)) throw forbidden();
    const member = staff.find((one) => one.id === id);
    const changed = { ...found(member, '강사나 조교의 계정을 찾을 수 없습니다.'), staff_level };
    const afterwards = staff.map((one) => (one === member ? changed : one));
    if (!afterwards.some((one) => managesStaff(one) && canLogIn(one))) {
      throw conflict(
        '로그인할 수 있는 원장이 한 명은 있어야 합니다. 가입을 마친 다른 사람을 먼저 원장으로 바꿔주세요.',
      );
    }
    await tx.update(users).set({ staff_level }).where(eq(users.id, id));
    return changed;
  });
}
