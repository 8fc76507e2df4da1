import { expect, test } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { appForThisFile } from '../support/app.ts';

const app = appForThisFile();

test('malformed JSON is a 422 in Korean', async () => {
  expect(await app.teacher.post('/users', '{"name": ')).toEqual({
    status: 422,
    body: { detail: [{ loc: ['body'], msg: '요청 내용이 올바른 JSON이 아닙니다.' }] },
  });
});

test.each(['text/plain', 'application/x-www-form-urlencoded'])('a body sent as %s is a 415', async (type) => {
  expect(await app.teacher.post('/users', { name: '김민지', identity_number: '1' }, { 'content-type': type })).toEqual({
    status: 415,
    body: { detail: '요청 내용은 JSON(application/json)이어야 합니다.' },
  });
});

test('a body at the limit is read, and one byte more is a 413 that states the limit', async () => {
  const send = (bytes) => app.teacher.post('/users', '{}'.padEnd(bytes));
  expect((await send(LIMITS.bodyBytes)).status).toBe(422);
  expect(await send(LIMITS.bodyBytes + 1)).toEqual({
    status: 413,
    body: { detail: `보낸 내용이 너무 큽니다. 한 번에 ${LIMITS.bodyBytes / 1024 ** 2}MB까지 보낼 수 있습니다.` },
  });
});

test.each(['/users/%E0%A4%A', '/users/%zz/'])('the bad escape in %s is a 400 in Korean', async (path) => {
  expect(await app.teacher.get(path)).toEqual({ status: 400, body: { detail: '요청의 형식이 올바르지 않습니다.' } });
});

test('a path answers alike with and without its last slash', async () => {
  const reply = await app.teacher.get('/universities');
  expect(reply.status).toBe(200);
  expect(await app.teacher.get('/universities/')).toEqual(reply);
});

test.each(['GET', 'POST'])('%s of an unknown API path is a 404 in JSON, never the web app', async (method) => {
  expect(await app.teacher.call(method, '/no-such-call')).toEqual({
    status: 404,
    body: { detail: '없는 주소입니다.' },
  });
});
