import { isDeepStrictEqual } from 'node:util';
import * as oidc from 'openid-client';
import type { SocialProvider } from '../../../contract/calls/users.ts';
import { PROVIDER_NAMES } from '../../../contract/providers.ts';
import type { Context } from '../../platform/context.ts';
import { conflict, HttpError } from '../../platform/http/errors.ts';
import { REAL_ISSUERS } from '../../platform/social-settings.ts';
import { readKeys } from './keys.ts';
import type { LoginSecrets } from './pending.ts';
import { type Profile, readProfile } from './profile.ts';

const TIMEOUT_SECONDS = 10;
const NAVER_PROFILE_URL = 'https://openapi.naver.com/v1/nid/me';

/** Kakao gets no scope, so that the consent items chosen in its console apply. */
const SCOPES: Record<SocialProvider, { scope?: string }> = {
  kakao: {},
  google: { scope: 'openid email profile' },
  naver: { scope: 'openid' },
};

interface ProviderSettings {
  id: SocialProvider;
  issuer: string;
  clientId: string;
  clientSecret: string;
}

interface Provider extends ProviderSettings {
  client: oidc.Configuration;
}

/** Each provider's latest, with the settings that it was made from. */
const discoveries = new Map<SocialProvider, { settings: ProviderSettings; client: Promise<oidc.Configuration> }>();

const unreachable = (id: SocialProvider) =>
  new HttpError(502, { detail: `${PROVIDER_NAMES[id]} 로그인 서버에 연결할 수 없습니다. 잠시 후 다시 시도해주세요.` });

/** Not a 401, which the browser takes for a lost session. */
export const loginRefused = (advice: string) =>
  new HttpError(400, { detail: `소셜 로그인 인증에 실패했습니다. ${advice}` });

/** Only the error's own words are logged, since its cause may hold tokens. */
function logFailure({ log }: Context, provider: SocialProvider, error: unknown) {
  const { message, cause, error: code } = error as Error & { error?: string };
  const reason = cause instanceof Error ? cause.message : code;
  log.warn({ provider, message, reason }, 'social login failed');
}

function discover({ issuer, clientId, clientSecret }: ProviderSettings) {
  const url = new URL(issuer);
  return oidc.discovery(url, clientId, undefined, oidc.ClientSecretPost(clientSecret), {
    timeout: TIMEOUT_SECONDS,
    execute: url.protocol === 'http:' ? [oidc.allowInsecureRequests] : [],
  });
}

/** Finds a provider's endpoints at its first use, so that one that is down never stops the start. */
export async function connect(ctx: Context, id: SocialProvider): Promise<Provider> {
  const { clientId, clientSecret } = (await readKeys(ctx, id)) ?? {};
  if (!clientId || !clientSecret) throw conflict(`${PROVIDER_NAMES[id]} 로그인 기능을 준비 중입니다.`);
  const settings = { id, issuer: ctx.config.social.providers[id].issuer, clientId, clientSecret };
  const known = discoveries.get(id);
  const client = known && isDeepStrictEqual(known.settings, settings) ? known.client : discover(settings);
  discoveries.set(id, { settings, client });
  try {
    return { ...settings, client: await client };
  } catch (error) {
    discoveries.delete(id);
    logFailure(ctx, id, error);
    throw unreachable(id);
  }
}

export async function authorizationUrl({ id, client }: Provider, login: LoginSecrets): Promise<string> {
  return oidc.buildAuthorizationUrl(client, {
    ...SCOPES[id],
    redirect_uri: login.redirectUri,
    state: login.state,
    nonce: login.nonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(login.codeVerifier),
    code_challenge_method: 'S256',
  }).href;
}

/** Naver keeps the name out of the ID token. A login does not depend on getting it. */
async function fetchNaverProfile(ctx: Context, { client, issuer }: Provider, accessToken: string): Promise<object> {
  const url = issuer === REAL_ISSUERS.naver ? NAVER_PROFILE_URL : client.serverMetadata().userinfo_endpoint;
  if (!url) return {};
  try {
    const reply = await oidc.fetchProtectedResource(client, accessToken, new URL(url), 'GET');
    return ((await reply.json()) as { response?: object }).response ?? {};
  } catch (error) {
    logFailure(ctx, 'naver', error);
    return {};
  }
}

function isOutage(error: unknown): boolean {
  const { code, cause } = error as Error & { code?: string };
  if (cause instanceof Response) return cause.status >= 500;
  // A failed fetch is a TypeError with no code of its own.
  return code === 'OAUTH_TIMEOUT' || (error instanceof TypeError && !code);
}

/** Trades the code for an ID token, checked against this login's nonce and verifier, and says whose it is. */
export async function identify(ctx: Context, provider: Provider, login: LoginSecrets, code: string): Promise<Profile> {
  const { id, client } = provider;
  const { state } = login;
  const callback = new URL(login.redirectUri);
  // The library wants `iss` from providers that send it. A callback path for each provider does that job here.
  callback.search = new URLSearchParams({ code, state, iss: client.serverMetadata().issuer }).toString();
  const checks = { expectedState: state, expectedNonce: login.nonce, pkceCodeVerifier: login.codeVerifier };
  try {
    const tokens = await oidc.authorizationCodeGrant(client, callback, checks, id === 'naver' ? { state } : undefined);
    const more = id === 'naver' ? await fetchNaverProfile(ctx, provider, tokens.access_token) : {};
    return readProfile(id, { ...more, ...tokens.claims() });
  } catch (error) {
    logFailure(ctx, id, error);
    throw isOutage(error) ? unreachable(id) : loginRefused('처음부터 다시 시도하고, 계속되면 선생님께 알려주세요.');
  }
}
