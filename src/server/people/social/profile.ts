import * as z from 'zod';
import type { SocialProvider } from '../../../contract/calls/users.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { PROVIDER_NAMES } from '../../../contract/providers.ts';
import { normalizeText } from '../../../korean/normalize.ts';

export interface Profile {
  socialProvider: SocialProvider;
  socialId: string;
  name: string;
  email: string | null;
}

const displayName = z
  .string()
  .transform((text) => Array.from(normalizeText(text).trim()).slice(0, LIMITS.nameCharacters).join(''))
  .catch('');

/** A person may withhold everything but the id. */
const claimsSchema = z.object({
  sub: z.string().min(1).max(255),
  name: displayName,
  nickname: displayName,
  email: z.email().max(254).nullable().catch(null),
});

export function readProfile(provider: SocialProvider, claims: object): Profile {
  const { sub, name, nickname, email } = claimsSchema.parse(claims);
  return {
    socialProvider: provider,
    socialId: sub,
    name: name || nickname || `${PROVIDER_NAMES[provider]} 사용자`,
    email,
  };
}
