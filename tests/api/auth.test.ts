import { like } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { GUESS_LIMITS } from '../../src/server/people/guess-limit.ts';
import { invites, sessions, throttles, users } from '../../src/server/platform/db/schema/accounts.ts';
import { appForThisFile } from '../support/app.ts';

// Behind one trusted proxy, so that a test can name the address that it comes from.
const app = appForThisFile({ NONSUL_TRUST_PROXY: '1' });

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const PASSWORD = '올바른 비밀번호 1234';

let serial = 0;

async function invited() {
  serial += 1;
  const teacher = await app.logIn();
  const { body: user } = await teacher.post('/users', { name: '김민지', identity_number: `A${serial}` });
  const { body: invite } = await teacher.post(`/users/${user.id}/invite`);
  return { teacher, id: user.id, invite, path: `/auth/invites/${invite.code}`, username: `minji${serial}` };
}

async function account() {
  const made = await invited();
  const client = app.visitor();
  await client.post(made.path, { username: made.username, password: PASSWORD });
  return { ...made, client };
}

const logIn = (username, password = PASSWORD, address = '192.0.2.1') =>
  app.visitor().post('/auth/login', { username, password }, { 'x-forwarded-for': address });

async function guess(times, username, address) {
  const replies = await Promise.all(Array.from({ length: times }, () => logIn(username, 'wrong', address)));
  return replies.map(({ status }) => status);
}

describe('logging in', () => {
  test('needs both fields', async () => {
    const { status, body } = await logIn(' ', '  ');
    expect(status).toBe(422);
    expect(body.detail).toEqual(
      ['username', 'password'].map((field) => ({
        loc: ['body', field],
        msg: '아이디와 비밀번호를 모두 입력해주세요.',
      })),
    );
  });

  test('answers a wrong password and an unknown username alike', async () => {
    const { username } = await account();
    for (const reply of [await logIn(username, 'wrong'), await logIn('nobody'), await logIn('a\0\ud800', '\0\udc00')]) {
      expect(reply).toMatchObject({ status: 401, body: { detail: '아이디 또는 비밀번호가 잘못되었습니다.' } });
      expect(reply.headers.get('set-cookie')).toBeNull();
    }
  });

  test('ignores the case of a username and the composition of a password', async () => {
    const { id, username } = await account();
    const { body } = await logIn(` ${username.toUpperCase()} `, PASSWORD.normalize('NFD'));
    expect(body).toMatchObject({ id, username, role: 'student' });
  });

  test('sets a 30-day HttpOnly SameSite=Strict cookie, Secure behind HTTPS', async () => {
    const { username } = await account();
    const attributes = ({ headers }) => headers.get('set-cookie').split('; ').slice(1).sort();
    expect(attributes(await logIn(username))).toEqual(['HttpOnly', 'Max-Age=2592000', 'Path=/', 'SameSite=Strict']);
    const secure = await app
      .visitor()
      .post('/auth/login', { username, password: PASSWORD }, { 'x-forwarded-proto': 'https' });
    expect(attributes(secure)).toContain('Secure');
  });

  test('the server ends a session after 30 days', async () => {
    const { client } = await account();
    app.clock.advance(30 * DAY - MINUTE);
    expect((await client.get('/auth/me')).status).toBe(200);
    app.clock.advance(2 * MINUTE);
    expect(await client.get('/auth/me')).toMatchObject({ status: 401, body: { detail: '로그인이 필요합니다.' } });
    expect((await client.get('/auth/session')).body).toEqual({ user: null });
  });

  test('logging out makes a copied cookie worthless', async () => {
    const { id, username } = await account();
    const cookie = (await logIn(username)).headers.get('set-cookie').split(';')[0];
    expect((await app.visitor().get('/auth/session', { cookie })).body.user.id).toBe(id);
    const { status, headers } = await app.visitor().post('/auth/logout', undefined, { cookie });
    expect(status).toBe(204);
    expect(headers.get('set-cookie')).toMatch(/^nonsul_session=;/);
    expect((await app.visitor().get('/auth/me', { cookie })).status).toBe(401);
  });

  test('the database holds no password, session token or invite code', async () => {
    const { username } = await account();
    const { invite } = await invited();
    const token = (await logIn(username)).headers.get('set-cookie').split(/[=;]/)[1];
    const stored = JSON.stringify(
      await Promise.all([users, sessions, invites].map((t) => app.ctx.db.select().from(t))),
    );
    expect(stored).toContain('$argon2id$');
    for (const secret of [PASSWORD, token, invite.code]) expect(stored).not.toContain(secret);
  });
});

describe('throttling', () => {
  test('lets ten of thirty simultaneous guesses through, then says how long to wait', async () => {
    const { username } = await account();
    const statuses = await guess(30, username, '192.0.2.2');
    expect(statuses.sort()).toEqual([...Array(10).fill(401), ...Array(20).fill(429)]);

    app.clock.advance(5 * MINUTE);
    const refused = await logIn(username.toUpperCase(), PASSWORD, '192.0.2.2');
    expect(refused.status).toBe(429);
    expect(refused.body.detail).toContain('10분 뒤에');
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(540);
    expect(Number(refused.headers.get('retry-after'))).toBeLessThanOrEqual(600);

    app.clock.advance(10 * MINUTE);
    expect((await logIn(username, PASSWORD, '192.0.2.2')).status).toBe(200);
  });

  test("a stranger's guesses lock out neither the student elsewhere nor a classmate", async () => {
    const [victim, classmate] = [await account(), await account()];
    await guess(GUESS_LIMITS.perUsername + 1, victim.username, '192.0.2.3');
    expect((await logIn(victim.username, PASSWORD, '192.0.2.4')).status).toBe(200);
    expect((await logIn(classmate.username, PASSWORD, '192.0.2.3')).status).toBe(200);
  });

  test('an unknown username is throttled like a real one, and an IPv6 network is one address', async () => {
    await guess(10, 'ghost', '2001:db8::1');
    expect((await logIn('ghost', 'wrong', '2001:db8:0:0:5::2')).status).toBe(429);
    expect((await logIn('ghost', 'wrong', '2001:db8:0:1::1')).status).toBe(401);
  });

  test('guesses from many addresses are bounded, and a reset password lets the student in', async () => {
    const { teacher, id, username } = await account();
    for (let host = 0; host < 10; host += 1) await guess(10, username, `198.51.100.${host}`);
    expect((await logIn(username, PASSWORD, '198.51.100.99')).status).toBe(429);
    const { body } = await teacher.post(`/users/${id}/reset-password`);
    expect((await logIn(username, body.password, '198.51.100.0')).status).toBe(200);
  });

  test('right passwords are not counted, and clear the wrong ones before them', async () => {
    const { username } = await account();
    for (let round = 0; round < 2; round += 1) {
      expect(await guess(9, username, '192.0.2.5')).not.toContain(429);
      expect((await logIn(username, PASSWORD, '192.0.2.5')).status).toBe(200);
    }
  });

  test('an address past its bound gets one try a username, so a right password still works', async () => {
    const { username } = await account();
    await logIn('first', 'wrong', '192.0.2.6');
    await app.ctx.db
      .update(throttles)
      .set({ count: GUESS_LIMITS.perAddress })
      .where(like(throttles.key, 'login:address:%'));
    expect((await logIn('second', 'wrong', '192.0.2.6')).status).toBe(401);
    expect((await logIn('second', 'wrong', '192.0.2.6')).status).toBe(429);
    expect((await logIn(username, PASSWORD, '192.0.2.6')).status).toBe(200);
  });

  test('expired counts are removed', async () => {
    await logIn('old', 'wrong', '192.0.2.7');
    app.clock.advance(16 * MINUTE);
    await logIn('new', 'wrong', '192.0.2.8');
    expect(await app.ctx.db.$count(throttles)).toBe(3);
  });
});

describe('changing a password', () => {
  test('a wrong current password is a 422 on its field, and is throttled', async () => {
    const { client } = await account();
    const change = () => client.post('/auth/password', { current_password: 'wrong', password: 'another-one' });
    expect(await change()).toMatchObject({
      status: 422,
      body: { detail: [{ loc: ['body', 'current_password'], msg: '현재 비밀번호가 올바르지 않습니다.' }] },
    });
    await Promise.all(Array.from({ length: 9 }, change));
    expect((await change()).status).toBe(429);
  });

  test('ends the other sessions and the old password', async () => {
    const { client, username } = await account();
    const phone = app.visitor();
    await phone.post('/auth/login', { username, password: PASSWORD });
    expect((await phone.get('/auth/me')).status).toBe(200);
    expect((await client.post('/auth/password', { current_password: PASSWORD, password: 'another-one' })).status).toBe(
      204,
    );
    expect((await client.get('/auth/me')).status).toBe(200);
    expect((await phone.get('/auth/me')).status).toBe(401);
    expect((await logIn(username)).status).toBe(401);
    expect((await logIn(username, 'another-one')).status).toBe(200);
  });
});

describe('invites', () => {
  test('name the invitee, log them in, and then say what to do', async () => {
    const { id, invite, path, username } = await invited();
    const client = app.visitor();
    expect(invite.url).toBe(`${app.url}/invite/${invite.code}`);
    expect((await client.get(path)).body).toEqual({ name: '김민지', username: null });
    await client.post(path, { username: username.toUpperCase(), password: PASSWORD, role: 'teacher' });
    expect((await client.get('/auth/me')).body).toMatchObject({ id, username, role: 'student' });
    expect(await client.get(path)).toMatchObject({
      status: 404,
      body: { detail: expect.stringContaining('새 링크를 요청') },
    });
  });

  test('work for only one of several simultaneous uses', async () => {
    const { path, username } = await invited();
    const replies = await Promise.all(
      ['a', 'b', 'c', 'd'].map((end) => app.visitor().post(path, { username: username + end, password: PASSWORD })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404]);
  });

  test('expire after 14 days', async () => {
    const { path, username } = await invited();
    app.clock.advance(14 * DAY - MINUTE);
    expect((await app.visitor().get(path)).status).toBe(200);
    app.clock.advance(2 * MINUTE);
    expect((await app.visitor().post(path, { username, password: PASSWORD })).status).toBe(404);
  });

  test('survive a taken username or a short password', async () => {
    const { path, username } = await invited();
    const use = (body) => app.visitor().post(path, { username, password: PASSWORD, ...body });
    expect((await use({ username: 'Admin' })).body.detail).toEqual([
      { loc: ['body', 'username'], msg: '이미 사용 중인 아이디입니다.' },
    ]);
    expect((await use({ password: '1234567' })).body.detail).toEqual([
      { loc: ['body', 'password'], msg: '비밀번호는 8자 이상이어야 합니다.' },
    ]);
    expect((await use({})).status).toBe(200);
  });

  test('a new one replaces the last, and using it ends earlier sessions', async () => {
    const { teacher, id, client, username } = await account();
    const first = await teacher.post(`/users/${id}/invite`);
    const second = await teacher.post(`/users/${id}/invite`);
    const use = ({ body }) => app.visitor().post(`/auth/invites/${body.code}`, { username, password: 'another-one' });
    expect((await use(first)).status).toBe(404);
    expect((await client.get('/auth/me')).status).toBe(200);
    expect((await use(second)).status).toBe(200);
    expect((await client.get('/auth/me')).status).toBe(401);
  });
});
