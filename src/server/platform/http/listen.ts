import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { UserError } from '../../../contract/errors.ts';
import type { Config } from '../config.ts';
import { hostToListenOn } from './network.ts';

/** How long a stop waits for the requests under way. */
const DRAIN_MS = 10_000;
const IDLE_CHECK_MS = 50;

function explainListenFailure({ host, port }: Config, { code }: NodeJS.ErrnoException): never {
  if (code === 'EADDRINUSE')
    throw new UserError(`${port}번 포트는 이미 사용 중이니 --port로 다른 포트를 지정해주세요.`);
  throw new UserError(`${host}의 ${port}번 포트를 열 수 없습니다(${code}).`);
}

/** Asked first, or a busy port would fail the start after it had made the passwords that it prints only once. */
export async function checkPort(config: Config): Promise<void> {
  const probe = createServer().listen(config.port, hostToListenOn(config));
  await once(probe, 'listening').catch((error) => explainListenFailure(config, error));
  await once(probe.close(), 'close');
}

/** Returns the address. */
export async function listen(app: FastifyInstance, config: Config): Promise<string> {
  await app
    .listen({ host: hostToListenOn(config), port: config.port })
    .catch((error) => explainListenFailure(config, error));
  const { port } = app.server.address() as AddressInfo;
  return `http://${config.host.includes(':') ? `[${config.host}]` : config.host}:${port}`;
}

/** Takes no more connections, and answers the requests that it has. */
export async function drain(app: FastifyInstance): Promise<void> {
  // Closing ends only the connections that are idle at that moment. A busy one would be kept alive after its reply.
  const closeIdle = setInterval(() => app.server.closeIdleConnections(), IDLE_CHECK_MS);
  const giveUp = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
  try {
    await app.close();
  } finally {
    clearInterval(closeIdle);
    clearTimeout(giveUp);
  }
}
