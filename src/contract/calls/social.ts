import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { requiredText } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { MESSAGES } from '../messages.ts';
import { role, socialProvider, user } from './users.ts';

/** Text, though Kakao's own API gives its ids as numbers. */
const socialId = z.preprocess<unknown, z.ZodString, string | number>(
  (value) => (Number.isSafeInteger(value) ? String(value) : value),
  requiredText(255),
);

export const socialCalls = defineCalls({
  'POST /users/social/start': {
    summary: 'Begin a social login in this browser; with an invite, the login is attached to the invited user',
    access: 'public',
    body: z.object({ provider: socialProvider, invite: requiredText(100).optional() }),
    reply: z.object({ authorization_url: z.string() }),
  },
  'POST /users/social/auth': {
    summary: 'Finish a social login with what the provider sent back, and log in',
    access: 'public',
    body: z.object({
      code: requiredText(2_000, MESSAGES.codeMissing),
      provider: socialProvider,
      state: requiredText(200),
    }),
    reply: z.object({ success: z.literal(true), user, is_new_user: z.boolean() }),
  },
  'POST /users/social': {
    summary: 'Register a user whose id at a provider is already known',
    access: 'staff',
    body: z.object({
      social_provider: socialProvider,
      social_id: socialId,
      name: requiredText(LIMITS.nameCharacters),
      email: z.email().max(254).nullish(),
      role: role.default('student'),
      is_social_user: z.boolean().optional(),
    }),
    reply: user,
  },
  'GET /users/social/:provider/:socialId': {
    summary: 'The user of a social account; a 404 has the code USER_NOT_FOUND',
    access: 'staff',
    params: z.object({ provider: socialProvider, socialId }),
    reply: user,
  },
});
