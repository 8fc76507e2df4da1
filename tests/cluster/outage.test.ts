import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { afterAll, expect, test } from 'vitest';
import { must } from '../support/client.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';

/** A relay to the database, which can hang and go down. */
function createRelay() {
  const sockets = new Set<Socket>();
  let target: URL;
  let isHung = false;
  const server = createServer((near) => {
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => isHung || to.write(bytes));
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  });
  return {
    async open(databaseUrl: string, port = 0) {
      [target, isHung] = [new URL(databaseUrl), false];
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return Object.assign(new URL(target), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` });
    },
    hang() {
      isHung = true;
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

const relay = createRelay();
afterAll(relay.close);
const course = setUpCoursework();
const { app } = course;

const health = () => app.visitor().get('/health');
const UNAVAILABLE = { status: 503, body: { detail: '데이터베이스가 응답하지 않습니다. 잠시 후 다시 시도해주세요.' } };

test('a database that hangs or goes down gives 503, and the server recovers with it', async () => {
  const { databaseUrl } = app.ctx.config;
  const relayed = await relay.open(databaseUrl);
  await app.restart({ DATABASE_URL: relayed.href, NONSUL_LOG_LEVEL: 'silent' });
  const { student, path, questionIds, submit } = await course.exam();
  const save = () => student.put(`${path}/drafts/${questionIds[0]}`, { content: ESSAY, version: 0 });
  expect((await health()).status).toBe(200);

  relay.hang();
  const cutOff = save();
  expect(await health()).toEqual(UNAVAILABLE);
  relay.close();
  const login = app.visitor().post('/auth/login', { username: 'admin', password: 'any' });
  for (const reply of await Promise.all([cutOff, health(), save(), login])) {
    expect(reply).toEqual(UNAVAILABLE);
    expect(reply.headers.get('retry-after')).toBe('5');
  }

  await relay.open(databaseUrl, Number(relayed.port));
  expect((await health()).status).toBe(200);
  await must(save());
  await course.marked((await must(submit(ESSAY))).answers[0].review_id);
});
