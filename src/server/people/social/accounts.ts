import { and, eq } from 'drizzle-orm';
import type { Ranked } from '../../../contract/by-role.ts';
import type { SocialProvider } from '../../../contract/calls/users.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { PROVIDER_NAMES } from '../../../contract/providers.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { brokenConstraint, theRow } from '../../platform/db/sql.ts';
import { conflict, forbidden, found } from '../../platform/http/errors.ts';
import { redeemInviteByHash } from '../invites.ts';
import { staffLevelOf } from '../policy.ts';
import { findUser } from '../user-queries.ts';
import type { UserRow } from '../user-views.ts';
import { allowsSignup } from './keys.ts';
import type { Profile } from './profile.ts';

interface Login {
  user: UserRow;
  isNewUser: boolean;
}

/** The only way that an account is recognised: names and e-mail addresses prove nothing. */
export async function findSocialUser(db: Db, provider: SocialProvider, socialId: string) {
  const [user] = await db
    .select()
    .from(users)
    .where(and(eq(users.socialProvider, provider), eq(users.socialId, socialId)));
  return user;
}

/** Gives nothing if the social account already has a user. */
export async function addSocialUser({ db, now }: Context, profile: Profile, account: Ranked) {
  const [user] = await db
    .insert(users)
    .values({ ...profile, role: account.role, staff_level: staffLevelOf(account), createdAt: now() })
    .onConflictDoNothing({ target: [users.socialProvider, users.socialId] })
    .returning();
  return user;
}

export async function logInOrSignUp(ctx: Context, profile: Profile): Promise<Login> {
  const find = () => findSocialUser(ctx.db, profile.socialProvider, profile.socialId);
  const known = await find();
  if (known) return { user: known, isNewUser: false };
  if (!(await allowsSignup(ctx))) throw forbidden('등록되지 않은 계정입니다. 선생님께 받은 초대 링크로 들어와주세요.');
  const added = await addSocialUser(ctx, profile, { role: 'student', staff_level: null });
  // Another tab may have signed up the same account in the meantime.
  return { user: found(added ?? (await find()), MESSAGES.userNotFound), isNewUser: added !== undefined };
}

/** The invited user keeps the name that the teacher gave. A refusal rolls back, which leaves the invite good. */
export function attachByInvite({ db, now }: Context, profile: Profile, inviteHash: string): Promise<Login> {
  const { socialProvider, socialId, email } = profile;
  return db.transaction(async (tx) => {
    const invitee = await findUser(tx, await redeemInviteByHash(tx, inviteHash, now()));
    const rows = await tx
      .update(users)
      .set({ socialProvider, socialId, email: invitee.email ?? email })
      .where(eq(users.id, invitee.id))
      .returning()
      .catch((error) => {
        if (brokenConstraint(error) !== 'users_social') throw error;
        throw conflict(
          `이 ${PROVIDER_NAMES[socialProvider]} 계정은 이미 다른 사용자에게 연결되어 있습니다. 초대 링크는 그대로 쓸 수 있으니, 다른 계정을 고르거나 아이디를 만들어주세요.`,
        );
      });
    return { user: theRow(rows), isNewUser: !invitee.username && !invitee.socialId };
  });
}
