// What stands between a request and its handler: headers, the Origin check and the limits of rate.
import { once } from 'node:events';
import { request } from 'node:http';
import { eq, like } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { GUESS_LIMITS } from '../../src/server/people/guess-limit.ts';
import { hashPassword } from '../../src/server/people/passwords.ts';
import { throttles, users } from '../../src/server/platform/db/schema/accounts.ts';
import { must, PASSWORD } from '../support/client.ts';
import { ESSAY, problems, setUpCoursework } from '../support/coursework.ts';
import { attachPhoto, sheetPhoto } from '../support/photos.ts';

const course = setUpCoursework({ NONSUL_TRUST_PROXY: '1' });
const { app } = course;

/** Unlike `fetch`, this sends any `Host` and `Sec-Fetch-Site`. With no body it is left open. */
function send(method: string, path: string, headers: Record<string, string>, body?: string) {
  const sending = request(`${app.url}${path}`, { method, headers, agent: false });
  if (body === undefined) sending.flushHeaders();
  else sending.end(body);
  const reply = once(sending, 'response').then(([response]) => response.resume());
  return Object.assign(reply, { sending });
}

const JSON_TYPE = { 'content-type': 'application/json' };
const logIn = (headers) =>
  send(
    'POST',
    '/api/v1/auth/login',
    { ...JSON_TYPE, ...headers },
    JSON.stringify({ username: 'admin', password: PASSWORD }),
  );

describe('headers', () => {
  test('a page may load nothing from elsewhere and cannot be framed', async () => {
    const { headers } = await send('GET', '/login', {}, '');
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none';script-src 'self';.*;frame-ancestors 'none'$/,
    );
    expect(headers['content-security-policy']).not.toMatch(/https?:|\*|data:|unsafe-eval/);
    expect(headers).toMatchObject({ 'referrer-policy': 'same-origin', 'x-content-type-options': 'nosniff' });
    expect(headers['permissions-policy']).toContain('geolocation=()');
    expect(headers).not.toHaveProperty('strict-transport-security');
  });

  test('HSTS comes over HTTPS, for this host alone', async () => {
    const { headers } = await send('GET', '/', { 'x-forwarded-proto': 'https' }, '');
    expect(headers['strict-transport-security']).toBe('max-age=31536000');
  });

  test.each(['/health', '/users', '/no-such-call'])('the reply to %s can run nothing', async (path) => {
    const { headers } = await app.visitor().get(path);
    expect(headers.get('content-security-policy')).toContain("default-src 'none'");
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  });
});

describe('the Origin check', () => {
  const SITE = 'nonsul.example';
  const cookieOf = ({ statusCode, headers }) =>
    statusCode === 200 ? (headers['set-cookie'][0].includes('Secure') ? 'Secure' : 'plain') : statusCode;

  // biome-ignore format: one line a case
  test.each([
    ['a program', {}, 'plain'],
    ['a LAN address', { host: '192.0.2.7:3000', origin: 'http://192.0.2.7:3000' }, 'plain'],
    ['an IPv6 address', { host: '[::1]:3000', origin: 'http://[::1]:3000' }, 'plain'],
    ['a TLS proxy that forwards nothing', { origin: `https://${SITE}`, 'sec-fetch-site': 'same-origin' }, 'Secure'],
    ['one that keeps Host, with its default port', { host: `${SITE}:443`, origin: `https://${SITE}` }, 'Secure'],
    ['one that forwards the host', { 'x-forwarded-host': SITE, 'x-forwarded-proto': 'https', origin: `https://${SITE}` }, 'Secure'],
    ['another site', { host: SITE, origin: 'http://other.example' }, 403],
    ['a longer name', { host: SITE, origin: `http://${SITE}.other.example` }, 403],
    ['another port', { host: SITE, origin: `http://${SITE}:8080` }, 403],
    ['plain HTTP, to an HTTPS site', { host: SITE, 'x-forwarded-proto': 'https', origin: `http://${SITE}` }, 403],
    ['a sandboxed frame', { origin: 'null' }, 403],
    ['an empty Origin', { origin: '' }, 403],
    ['a cross-site page with no Origin', { 'sec-fetch-site': 'cross-site' }, 403],
    ['a sibling subdomain', { 'sec-fetch-site': 'same-site' }, 403],
  ])('a login from %s', async (_, headers, expected) => {
    expect(cookieOf(await logIn(headers))).toBe(expected);
  });

  test.each(['POST', 'PUT', 'PATCH', 'DELETE'])('refuses a %s before its body has come', async (method) => {
    const reply = send(method, '/api/v1/users/1', { ...JSON_TYPE, 'content-length': '100', origin: 'null' });
    expect((await reply).statusCode).toBe(403);
    reply.sending.destroy();
  });

  test('names the setting to check, and lets any site link to a page', async () => {
    const foreign = { origin: 'https://other.example' };
    expect((await app.teacher.post('/auth/logout', undefined, foreign)).body.detail).toContain('NONSUL_PUBLIC_URL');
    expect((await app.teacher.get('/auth/me', foreign)).status).toBe(200);
  });

  test('accepts NONSUL_PUBLIC_URL whatever the Host, and a LAN address beside it', async () => {
    expect(cookieOf(await logIn({ origin: `https://${SITE}` }))).toBe(403);
    await app.restart({ NONSUL_PUBLIC_URL: `https://${SITE.toUpperCase()}:443/` });
    expect(cookieOf(await logIn({ origin: `https://${SITE}` }))).toBe('Secure');
    expect(cookieOf(await logIn({}))).toBe('Secure');
    expect(cookieOf(await logIn({ host: SITE, origin: `http://${SITE}` }))).toBe(403);
    expect(cookieOf(await logIn({ host: '192.0.2.7:3000', origin: 'http://192.0.2.7:3000' }))).toBe('plain');
  });
});

describe('limits', () => {
  const setCount = (key: string, count: number) =>
    app.ctx.db.update(throttles).set({ count }).where(eq(throttles.key, key));

  test('more students than `perAddress` log in together from one address, some after a typo', async () => {
    // A lower limit stands for a larger class, whose hashing would take the test half a minute.
    const { perAddress } = GUESS_LIMITS;
    Object.assign(GUESS_LIMITS, { perAddress: 15 });
    onTestFinished(() => void Object.assign(GUESS_LIMITS, { perAddress }));
    const passwordHash = await hashPassword(PASSWORD);
    const names = Array.from({ length: GUESS_LIMITS.perAddress * 4 }, (_, n) => `class-${n}`);
    const student = (username) => ({ username, passwordHash, name: '학생', role: 'student', createdAt: new Date() });
    await app.ctx.db.insert(users).values(names.map(student));
    const statuses = async (usernames, password) => {
      const tries = usernames.map((username) => app.visitor().post('/auth/login', { username, password }));
      return [...new Set((await Promise.all(tries)).map(({ status }) => status))];
    };
    const mistyping = names.filter((_, n) => n % 6 === 5);
    expect(await statuses(mistyping, 'a-typo')).toEqual([401]);
    expect(await statuses(names, PASSWORD)).toEqual([200]);
    const addresses = await app.ctx.db.select().from(throttles).where(like(throttles.key, 'login:address:%'));
    expect(addresses).toMatchObject([{ count: 0 }]);
  });

  test("a student's practice is limited for a day, and their exam and classmates are not", async () => {
    const { student, paper, path, questionIds, submit } = await course.exam();
    const practice = { answers: (await course.paper()).answers() };
    await must(student.post('/submissions', practice));
    await setCount(`practice:${student.id}`, LIMITS.practiceCallsPerStudentDay);
    const refusal = { status: 429, body: { detail: expect.stringContaining('하루 200번') } };
    expect(await student.post('/submissions', practice)).toEqual(refusal);
    expect(await student.post('/assessments', { exam_paper_id: paper.id })).toEqual(refusal);
    await must(student.put(`${path}/drafts/${questionIds[0]}`, { content: ESSAY, version: 0 }));
    await must(submit());
    await must((await course.student()).post('/submissions', practice));
    app.clock.advance(24 * 60 * 60 * 1000);
    await must(student.post('/submissions', practice));
  });

  test('uploads count even where they are refused, and ones that break off leave their turn', async () => {
    const { id, student, questionIds } = await course.exam();
    const place = { assessment_id: id, question_id: questionIds[0] };
    const headers = {
      cookie: [...student.cookies][0].join('='),
      'content-type': 'application/octet-stream',
      'content-length': '1000',
    };
    const stalled = Array.from({ length: LIMITS.uploadsAtOnce + 2 }, () =>
      send('POST', `/api/v1/photos?${new URLSearchParams(place)}`, headers),
    );
    const counted = () =>
      app.ctx.db
        .select()
        .from(throttles)
        .where(eq(throttles.key, `photos:${student.id}`));
    await expect.poll(counted).toMatchObject([{ count: stalled.length }]);
    for (const reply of stalled.reverse()) {
      reply.catch(() => {});
      reply.sending.destroy();
    }
    const photo = await sheetPhoto();
    await Promise.all(stalled.map(() => must(attachPhoto(student, place, photo))));
    await setCount(`photos:${student.id}`, LIMITS.uploadsPerStudentDay - 1);
    expect((await attachPhoto(student, place, Buffer.from('junk'))).status).toBe(422);
    expect((await attachPhoto(student, place, photo)).status).toBe(429);
  });

  test("a visitor's body is small, and nobody's has values without end", async () => {
    expect(await app.visitor().post('/auth/login', '{}'.padEnd(LIMITS.visitorBodyBytes + 1))).toEqual({
      status: 413,
      body: { detail: expect.stringContaining('16KB') },
    });
    const reply = await app.teacher.post('/users', { more: Array(LIMITS.valuesPerBody).fill(0) });
    expect(problems(reply)).toEqual([expect.stringContaining('100,000개')]);
  });
});
