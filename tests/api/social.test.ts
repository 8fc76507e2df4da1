import { like } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { PENDING_LIMITS } from '../../src/server/people/social/pending.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { settings, throttles } from '../../src/server/platform/db/schema/accounts.ts';
import { appForThisFile } from '../support/app.ts';
import { must } from '../support/client.ts';
import { providerForThisFile } from '../support/login-provider.ts';

const provider = providerForThisFile();
const app = appForThisFile(() => provider.settings('kakao', 'google', 'naver'));
const REFUSED = { status: 400, body: { detail: expect.stringContaining('소셜 로그인 인증에 실패했습니다.') } };
const LIFETIME_MS = PENDING_LIMITS.lifetimeSeconds * 1000;

const start = (name = 'kakao', invite?: string) =>
  app.visitor().post('/users/social/start', { provider: name, invite });

async function begin(name = 'kakao', invite?: string, client = app.visitor()) {
  const { authorization_url } = await must(client.post('/users/social/start', { provider: name, invite }));
  const body = { ...(await provider.consent(authorization_url)), provider: name };
  const finish = (change = {}) => client.post('/users/social/auth', { ...body, ...change });
  return { client, body, finish, asked: Object.fromEntries(new URL(authorization_url).searchParams) };
}

const logIn = async (name?: string, invite?: string) => (await begin(name, invite)).finish();

async function invited(number: string, fields = {}) {
  const student = await must(app.teacher.post('/users', { name: '이서연', identity_number: number, ...fields }));
  return { ...student, code: (await must(app.teacher.post(`/users/${student.id}/invite`))).code };
}

describe('logging in', () => {
  test('a provider that is down is named, and works once it is back', async () => {
    const outage = {
      status: 502,
      body: { detail: expect.stringContaining('카카오 로그인 서버에 연결할 수 없습니다') },
    };
    provider.down = true;
    expect(await start()).toEqual(outage);
    provider.down = false;
    const login = await begin();
    provider.down = true;
    expect(await login.finish()).toEqual(outage);
  });

  test.each([
    ['kakao', undefined],
    ['google', 'openid email profile'],
    ['naver', 'openid'],
  ])('%s signs up a student, and knows them the next time', async (name, scope) => {
    const { asked, finish, client } = await begin(name);
    expect(asked).toMatchObject({ redirect_uri: `${app.url}/login/${name}/callback`, code_challenge_method: 'S256' });
    expect([asked.scope, asked.access_type]).toEqual([scope, undefined]);
    const { body } = await finish();
    expect(body).toMatchObject({ success: true, is_new_user: true, user: { role: 'student', social_provider: name } });
    expect(provider.lastTokenRequest).toMatchObject({
      client_secret: `${name}-secret`,
      code_verifier: expect.any(String),
    });
    expect(provider.lastTokenRequest.state).toBe(name === 'naver' ? asked.state : undefined);
    expect((await client.get('/auth/me')).body).toEqual(body.user);
    expect((await logIn(name)).body).toEqual({ ...body, is_new_user: false });
  });

  test('accounts are never matched by name, by e-mail or by the lack of one', async () => {
    const ids = [(await invited('f5-1')).id, (await invited('f5-2', { email: 'lee@example.com' })).id];
    for (const claims of [{ sub: '1' }, { sub: '2' }, { sub: '3', email: 'lee@example.com' }]) {
      provider.claims = { ...claims, nickname: '이서연' };
      const { user } = (await logIn()).body;
      expect(user).toMatchObject({ name: '이서연', identity_number: null, email: claims.email ?? null });
      ids.push(user.id);
    }
    expect(new Set(ids).size).toBe(5);
  });

  test('an odd name is cleaned and cut', async () => {
    provider.claims.name = `\u0000${'가'.repeat(80)}`;
    expect((await logIn('google')).body.user.name).toMatch(/^\ufffd?가{49,50}$/);
  });

  test("Naver's name comes from its profile call, and its errors come with a 200", async () => {
    provider.service.once('beforeUserinfo', (reply) =>
      Object.assign(reply, { body: { response: { name: '최민준' } } }),
    );
    expect((await logIn('naver')).body.user.name).toBe('최민준');
    const body = { error: 'invalid_request', error_description: 'no valid data in session' };
    provider.service.once('beforeResponse', (reply) => Object.assign(reply, { statusCode: 200, body }));
    expect(await logIn('naver')).toEqual(REFUSED);
  });

  test('a login is finished once, by its own browser, with its own state and provider', async () => {
    const { finish, body, client } = await begin();
    await begin('google', undefined, client);
    expect(await finish({ state: 'wrong' })).toEqual(REFUSED);
    expect(await finish({ provider: 'google' })).toEqual(REFUSED);
    expect(await app.visitor().post('/users/social/auth', body)).toEqual(REFUSED);
    expect(await (await begin()).finish(body)).toEqual(REFUSED);
    expect((await finish()).status).toBe(200);
    provider.down = true;
    expect(await finish()).toEqual(REFUSED);
  });

  test("a wrong nonce, another login's code and a late return are refused", async () => {
    const [mine, other, late] = [await begin(), await begin(), await begin()];
    expect(await mine.finish({ code: other.body.code })).toEqual(REFUSED);
    app.clock.advance(LIFETIME_MS);
    expect(await late.finish()).toEqual(REFUSED);
    provider.claims.nonce = 'wrong';
    const forged = await begin();
    expect(await forged.finish()).toEqual(REFUSED);
    expect((await forged.client.get('/auth/me')).status).toBe(401);
  });

  test('starts from one address are limited', async () => {
    await start();
    await app.ctx.db
      .update(throttles)
      .set({ count: PENDING_LIMITS.startsPerAddress })
      .where(like(throttles.key, 'social:%'));
    expect((await start()).status).toBe(429);
    app.clock.advance(LIFETIME_MS);
    expect((await start()).status).toBe(200);
  });

  test("a call that expects another user than the session's gets a 401", async () => {
    expect((await app.teacher.get('/users', { 'x-expected-user': `${app.teacher.id}` })).status).toBe(200);
    expect((await app.teacher.get('/users', { 'x-expected-user': `${app.teacher.id + 1}` })).status).toBe(401);
  });
});

describe('invites', () => {
  test('attach the account to the registered student, once', async () => {
    const { id, code } = await invited('invite-1');
    provider.claims.nickname = '별명';
    const second = await begin('google', code);
    expect((await logIn('kakao', code)).body).toMatchObject({ is_new_user: true, user: { id, name: '이서연' } });
    expect((await logIn()).body.user.id).toBe(id);
    expect((await second.finish()).status).toBe(404);
    expect((await start('kakao', code)).status).toBe(404);
  });

  test('are not used up by an account that is attached elsewhere', async () => {
    await logIn();
    const { id, code } = await invited('invite-2');
    expect(await logIn('kakao', code)).toEqual({
      status: 409,
      body: { detail: expect.stringContaining('이미 다른 사용자') },
    });
    provider.claims = { sub: 'another' };
    expect((await logIn('kakao', code)).body.user.id).toBe(id);
  });
});

test('staff register and look up a user by social id', async () => {
  const fields = { social_provider: 'kakao', social_id: 4242, name: '정하늘', is_social_user: true };
  expect(await app.teacher.get('/users/social/kakao/4242')).toMatchObject({
    status: 404,
    body: { code: 'USER_NOT_FOUND' },
  });
  const user = await must(app.teacher.post('/users/social', fields));
  expect((await app.teacher.get('/users/social/kakao/4242')).body).toEqual(user);
  expect((await app.teacher.post('/users/social', fields)).status).toBe(409);
  provider.claims = { sub: '4242' };
  const { client, finish } = await begin();
  expect((await finish()).body.user).toEqual(user);
  expect((await client.post('/users/social', { ...fields, role: 'teacher' })).status).toBe(403);
  expect((await client.get('/users/social/kakao/4242')).status).toBe(403);
});

describe('settings', () => {
  test('the nonce is lower-case hex, which Naver returns whole', async () => {
    expect((await begin('naver')).asked.nonce).toMatch(/^[0-9a-f]{48}$/);
  });

  test('half a provider, or plain HTTP beyond this machine, stops the start', () => {
    expect(() => readConfig({ NONSUL_KAKAO_CLIENT_ID: 'id' })).toThrow('NONSUL_KAKAO_CLIENT_SECRET');
    expect(() => readConfig({ NONSUL_NAVER_CLIENT_SECRET: 'secret' })).toThrow('NONSUL_NAVER_CLIENT_ID');
    const insecure = { ...provider.settings('google'), NONSUL_GOOGLE_ISSUER: 'http://localhost.example' };
    expect(() => readConfig(insecure)).toThrow('NONSUL_GOOGLE_ISSUER');
  });

  test('a login outlives its process, and with sign-up off only invited and known people get in', async () => {
    const { id, code } = await invited('closed');
    const pending = await begin('kakao', code);
    const noNaver = { NONSUL_NAVER_CLIENT_ID: '', NONSUL_NAVER_CLIENT_SECRET: '', NONSUL_NAVER_ISSUER: '' };
    await app.restart({ NONSUL_SOCIAL_SIGNUP: 'false', ...noNaver });
    expect(await logIn()).toEqual({ status: 403, body: { detail: expect.stringContaining('초대 링크') } });
    expect((await pending.finish()).body.user.id).toBe(id);
    expect((await logIn()).body.user.id).toBe(id);
    expect((await app.visitor().get('/site')).body.providers).toEqual(['kakao', 'google']);
    expect(await start('naver')).toEqual({ status: 409, body: { detail: '네이버 로그인 기능을 준비 중입니다.' } });
  });

  test('keys entered on the settings page work at once, are stored sealed, and never come back', async () => {
    await app.restart({ NONSUL_NAVER_CLIENT_ID: '', NONSUL_NAVER_CLIENT_SECRET: '' });
    const enter = (body, name = 'naver') => app.teacher.put(`/settings/social/${name}`, body);
    const keys = { client_id: 'typed-id', client_secret: 'typed-secret' };
    expect((await enter(keys, 'kakao')).status).toBe(409);
    const saved = await must(enter(keys));
    expect(saved.providers.find(({ id }) => id === 'naver')).toMatchObject({
      client_id: 'typed-id',
      callback_url: `${app.url}/login/naver/callback`,
    });
    expect(JSON.stringify([saved, await app.ctx.db.select().from(settings)])).not.toMatch(/(typed|kakao)-secret/);

    await must(enter({ client_id: 'typed-id' }));
    expect((await enter({ client_id: 'another-id' })).status).toBe(422);
    await must(app.teacher.put('/settings/social', { signup: false }));
    expect((await logIn('naver')).status).toBe(403);
    await must(app.teacher.put('/settings/social', { signup: true }));
    expect((await logIn('naver')).status).toBe(200);
    expect(provider.lastTokenRequest).toMatchObject(keys);
    await must(enter({ ...keys, client_secret: 'new-secret' }));
    await must(logIn('naver'));
    expect(provider.lastTokenRequest.client_secret).toBe('new-secret');

    await must(app.teacher.delete('/settings/social/naver'));
    expect((await app.visitor().get('/site')).body.providers).toEqual(['kakao', 'google']);
  });
});
