import { and, eq, isNull } from 'drizzle-orm';
import { type SocialProvider, socialProvider } from '../../../contract/calls/users.ts';
import type { Context } from '../../platform/context.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { publicAddress } from '../../platform/http/address.ts';
import { conflict } from '../../platform/http/errors.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { UNSEAL_FAILED } from '../../platform/secrets.ts';
import type { Exchange } from '../../platform/sessions.ts';
import { allowsSignup, readKeys, removeKeys, saveKeys, saveSignup } from './keys.ts';
import { callbackPath } from './pending.ts';

async function describeSettings(ctx: Context, { request }: Exchange) {
  const { db, config } = ctx;
  const providers = socialProvider.options.map(async (id) => {
    const keys = await readKeys(ctx, id);
    return {
      id,
      client_id: keys?.clientId ?? null,
      problem: keys && !keys.clientSecret ? UNSEAL_FAILED : null,
      from_environment: config.social.providers[id].keys !== undefined,
      callback_url: `${publicAddress(config, request)}${callbackPath(id)}`,
      dependent_users: await db.$count(users, and(eq(users.socialProvider, id), isNull(users.passwordHash))),
    };
  });
  return {
    providers: await Promise.all(providers),
    signup: await allowsSignup(ctx),
    signup_from_environment: config.social.signup !== undefined,
  };
}

const SET_ELSEWHERE = '서버의 환경 변수로 정해져 있어 여기에서 바꿀 수 없습니다.';

function requireStoredHere({ config }: Context, id: SocialProvider): void {
  if (config.social.providers[id].keys) throw conflict(SET_ELSEWHERE);
}

export const socialSettingsHandlers = defineHandlers({
  'GET /settings/social': async ({ http }, ctx) => describeSettings(ctx, http),

  'PUT /settings/social': async ({ body, http }, ctx) => {
    if (ctx.config.social.signup !== undefined) throw conflict(SET_ELSEWHERE);
    await saveSignup(ctx.db, body.signup);
    return describeSettings(ctx, http);
  },

  'PUT /settings/social/:provider': async ({ params, body, http }, ctx) => {
    requireStoredHere(ctx, params.provider);
    await saveKeys(ctx, params.provider, body.client_id, body.client_secret);
    return describeSettings(ctx, http);
  },

  'DELETE /settings/social/:provider': async ({ params }, ctx) => {
    requireStoredHere(ctx, params.provider);
    await removeKeys(ctx.db, params.provider);
  },
});
