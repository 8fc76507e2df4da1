import { MESSAGES } from '../../../contract/messages.ts';
import { conflict, HttpError } from '../../platform/http/errors.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { startSession } from '../../platform/sessions.ts';
import { findInvitee } from '../invites.ts';
import { requireManagerOf } from '../policy.ts';
import { userView } from '../user-views.ts';
import { addSocialUser, attachByInvite, findSocialUser, logInOrSignUp } from './accounts.ts';
import { beginLogin, limitStarts, takeLogin } from './pending.ts';
import { authorizationUrl, connect, identify, loginRefused } from './provider.ts';
import { socialSettingsHandlers } from './settings-routes.ts';

export const socialHandlers = defineHandlers({
  ...socialSettingsHandlers,

  'POST /users/social/start': async ({ body, http }, ctx) => {
    await limitStarts(ctx, http);
    if (body.invite) await findInvitee(ctx.db, body.invite, ctx.now());
    const provider = await connect(ctx, body.provider);
    return { authorization_url: await authorizationUrl(provider, await beginLogin(ctx, http, body)) };
  },

  'POST /users/social/auth': async ({ body, http }, ctx) => {
    const login = await takeLogin(ctx, http, body);
    if (!login) throw loginRefused('시간이 지났거나 이 브라우저에서 시작한 로그인이 아닙니다. 다시 시도해주세요.');
    const profile = await identify(ctx, await connect(ctx, body.provider), login, body.code);
    const { user, isNewUser } = login.inviteHash
      ? await attachByInvite(ctx, profile, login.inviteHash)
      : await logInOrSignUp(ctx, profile);
    await startSession(ctx, http, user.id);
    return { success: true, user: userView(user), is_new_user: isNewUser };
  },

  'POST /users/social': async ({ body, actor }, ctx) => {
    requireManagerOf(actor, body);
    const { social_provider, social_id, name, email = null } = body;
    const user = await addSocialUser(ctx, { socialProvider: social_provider, socialId: social_id, name, email }, body);
    if (!user) throw conflict('이미 등록된 소셜 계정입니다.');
    return userView(user);
  },

  'GET /users/social/:provider/:socialId': async ({ params }, { db }) => {
    const user = await findSocialUser(db, params.provider, params.socialId);
    if (!user) throw new HttpError(404, { detail: MESSAGES.userNotFound, code: 'USER_NOT_FOUND' });
    return userView(user);
  },
});
