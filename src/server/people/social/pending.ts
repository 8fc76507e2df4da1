import { randomBytes } from 'node:crypto';
import { and, eq, gt, lte } from 'drizzle-orm';
import { randomPKCECodeVerifier } from 'openid-client';
import type { SocialProvider } from '../../../contract/calls/users.ts';
import type { Context } from '../../platform/context.ts';
import { pendingLogins } from '../../platform/db/schema/accounts.ts';
import { cookieOptions, ownAddress } from '../../platform/http/address.ts';
import { tooManyRequests } from '../../platform/http/errors.ts';
import type { Exchange } from '../../platform/sessions.ts';
import { countUse } from '../../platform/throttle.ts';
import { randomToken, sha256 } from '../../platform/tokens.ts';
import { networkOf } from '../guess-limit.ts';

const COOKIE = 'nonsul_login';

export const callbackPath = (provider: SocialProvider) => `/login/${provider}/callback`;

export const PENDING_LIMITS = {
  lifetimeSeconds: 15 * 60,
  /** In one lifetime. A whole academy may log in from one address. */
  startsPerAddress: 3_000,
} as const;

export interface LoginSecrets {
  state: string;
  nonce: string;
  codeVerifier: string;
  redirectUri: string;
}

export async function limitStarts({ db, now }: Context, { request }: Exchange): Promise<void> {
  const key = `social:address:${sha256(networkOf(request.ip))}`;
  const { count, secondsLeft } = await countUse(db, key, PENDING_LIMITS.lifetimeSeconds, now());
  if (count <= PENDING_LIMITS.startsPerAddress) return;
  const minutes = Math.ceil(secondsLeft / 60);
  throw tooManyRequests(`로그인 요청이 너무 많습니다. ${minutes}분 뒤에 다시 시도해주세요.`, secondsLeft);
}

/** Records a login that has gone off to a provider, and marks this browser as the one that may finish it. */
export async function beginLogin(
  { db, config, now }: Context,
  { request, reply }: Exchange,
  { provider, invite }: { provider: SocialProvider; invite?: string | undefined },
): Promise<LoginSecrets> {
  // Kept if there is one, so that a login begun in another tab can still finish.
  const browser = request.cookies[COOKIE] || randomToken();
  const state = randomToken();
  const secrets = {
    // Hex, since Naver drops a trailing `A` from a base64url one.
    nonce: randomBytes(24).toString('hex'),
    codeVerifier: randomPKCECodeVerifier(),
    redirectUri: `${ownAddress(config, request)}${callbackPath(provider)}`,
  };
  await db.delete(pendingLogins).where(lte(pendingLogins.expiresAt, now()));
  await db.insert(pendingLogins).values({
    ...secrets,
    provider,
    stateHash: sha256(state),
    browserHash: sha256(browser),
    inviteHash: invite && sha256(invite),
    expiresAt: new Date(now().getTime() + PENDING_LIMITS.lifetimeSeconds * 1000),
  });
  reply.setCookie(COOKIE, browser, { ...cookieOptions(config, request), maxAge: PENDING_LIMITS.lifetimeSeconds });
  return { ...secrets, state };
}

/** Gives a pending login once, and only to the browser that began it. */
export async function takeLogin(
  { db, now }: Context,
  { request }: Exchange,
  { provider, state }: { provider: SocialProvider; state: string },
) {
  const [login] = await db
    .delete(pendingLogins)
    .where(
      and(
        eq(pendingLogins.stateHash, sha256(state)),
        eq(pendingLogins.browserHash, sha256(request.cookies[COOKIE] ?? '')),
        eq(pendingLogins.provider, provider),
        gt(pendingLogins.expiresAt, now()),
      ),
    )
    .returning();
  return login && { ...login, state };
}
