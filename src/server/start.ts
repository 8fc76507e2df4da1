import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { UserError } from '../contract/errors.ts';
import { buildApp } from './app.ts';
import { startDeadlineSweep } from './attempts/time-up.ts';
import { openJudges } from './marking/judges.ts';
import { startMarkingWorker } from './marking/worker.ts';
import type { Config } from './platform/config.ts';
import type { Context } from './platform/context.ts';
import { openDatabase } from './platform/db/open.ts';
import { startJobs } from './platform/jobs.ts';
import { createLog } from './platform/log.ts';
import { type FirstLogin, runFirstStart } from './setup/first-start.ts';

export interface RunningServer {
  url: string;
  ctx: Context;
  /** The accounts that this start created: none after the first. */
  firstLogins: FirstLogin[];
  close(): Promise<void>;
}

function explainListenFailure({ host, port }: Config, { code }: NodeJS.ErrnoException): never {
  if (code === 'EADDRINUSE')
    throw new UserError(`${port}번 포트는 이미 사용 중이니 --port로 다른 포트를 지정해주세요.`);
  throw new UserError(`${host}의 ${port}번 포트를 열 수 없습니다(${code}).`);
}

/** Asked first, or a busy port would fail the start after it had made the passwords that it prints only once. */
async function checkPort(config: Config): Promise<void> {
  const probe = createServer().listen(config.port, config.host);
  await once(probe, 'listening').catch((error) => explainListenFailure(config, error));
  await once(probe.close(), 'close');
}

export async function startServer(
  config: Config,
  now: () => Date = () => new Date(),
  setUp = runFirstStart,
): Promise<RunningServer> {
  const log = createLog(config.logLevel);
  const closers: (() => Promise<unknown>)[] = [];
  const close = async () => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };

  try {
    await checkPort(config);
    const database = await openDatabase(config, log);
    closers.push(database.close);
    const judges = openJudges(config.judging);
    closers.push(judges.close);
    const jobs = await startJobs(database, log);
    closers.push(jobs.stop);

    const ctx: Context = { config, db: database.db, jobs, judges, log, now };
    const firstLogins = await setUp(ctx);
    await startMarkingWorker(ctx);
    closers.push(startDeadlineSweep(ctx));

    const app = await buildApp(ctx);
    closers.push(() => app.close());
    await app.listen({ host: config.host, port: config.port }).catch((error) => explainListenFailure(config, error));
    const { port } = app.server.address() as AddressInfo;
    const host = config.host.includes(':') ? `[${config.host}]` : config.host;
    return { url: `http://${host}:${port}`, ctx, firstLogins, close };
  } catch (error) {
    await close();
    throw error;
  }
}
