import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { optionalText, requiredText } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { MESSAGES } from '../messages.ts';
import { PROVIDER_KEY_CHARACTERS } from '../providers.ts';
import { role, socialProvider, staffLevel, user } from './users.ts';

/** Text, though Kakao's own API gives its ids as numbers. */
const socialId = z.preprocess<unknown, z.ZodString, string | number>(
  (value) => (Number.isSafeInteger(value) ? String(value) : value),
  requiredText(255),
);

/** No reply holds a secret. */
const providerState = z.object({
  id: socialProvider,
  client_id: z.string().nullable(),
  /** Why stored keys cannot be used. */
  problem: z.string().nullable(),
  from_environment: z.boolean(),
  callback_url: z.string(),
  /** How many users have no other way to log in. */
  dependent_users: z.number(),
});
export type ProviderState = z.output<typeof providerState>;

const socialSettings = z.object({
  providers: z.array(providerState),
  /** Whether a social login with no invite makes a new student. */
  signup: z.boolean(),
  signup_from_environment: z.boolean(),
});

export const socialCalls = defineCalls({
  'GET /settings/social': {
    summary: 'The social logins and their callback addresses',
    access: 'owner',
    reply: socialSettings,
  },
  'PUT /settings/social': {
    summary: 'Allow or forbid signing up without an invite',
    access: 'owner',
    body: z.object({ signup: z.boolean() }),
    reply: socialSettings,
  },
  'PUT /settings/social/:provider': {
    summary: "Store a provider's keys, in force at once; with the same client id, a blank secret keeps the stored one",
    access: 'owner',
    params: z.object({ provider: socialProvider }),
    body: z.object({
      client_id: requiredText(PROVIDER_KEY_CHARACTERS, 'Client ID를 입력해주세요.'),
      client_secret: optionalText(PROVIDER_KEY_CHARACTERS),
    }),
    reply: socialSettings,
  },
  'DELETE /settings/social/:provider': {
    summary: "Forget a provider's stored keys",
    access: 'owner',
    params: z.object({ provider: socialProvider }),
    reply: null,
  },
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
      staff_level: staffLevel.nullable().default(null),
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
