import { UserError } from '../contract/errors.ts';
import { buildApp } from './app.ts';
import { startDeadlineSweep } from './exams/time-up.ts';
import { openJudges } from './marking/judges.ts';
import { joinWorkers } from './marking/presence.ts';
import { startMarkingWorker } from './marking/worker.ts';
import { createRestorer, type Restorer } from './operations/backup/restore-in-place.ts';
import { startImageSweep } from './operations/image-sweep.ts';
import { openAcademy } from './operations/open-academy.ts';
import { type FirstLogin, runFirstStart } from './operations/setup/first-start.ts';
import { offerSetup } from './operations/setup/setup-link.ts';
import type { Config } from './platform/config.ts';
import type { Context } from './platform/context.ts';
import { watchDisk } from './platform/disk.ts';
import { checkPort, drain, listen } from './platform/http/listen.ts';
import { startJobs } from './platform/jobs.ts';
import { createLog } from './platform/log.ts';
import { startScanner } from './scans/scanner.ts';
import { startTranscribing } from './scans/transcribe-batch.ts';

export interface Running {
  ctx: Context;
  /** Finishes the requests and the marking under way first. */
  close(): Promise<void>;
}

export interface RunningServer extends Running {
  url: string;
  /** The accounts that this start created: none after the first. */
  firstLogins: FirstLogin[];
  /** The path of the one-time link, until the academy has been set up. */
  setupPath: string | undefined;
}

type OnClose = (closer: () => Promise<unknown>) => void;

/** Opens what every process needs, then its own parts. They close in reverse, also when the start fails halfway. */
async function start<Parts>(
  config: Config,
  now: () => Date,
  startParts: (ctx: Context, onClose: OnClose) => Promise<Parts>,
): Promise<Running & Parts> {
  const log = createLog(config.logLevel);
  const closers: (() => Promise<unknown>)[] = [];
  const onClose: OnClose = (closer) => closers.unshift(closer);
  const close = async () => {
    for (const closer of closers.splice(0)) await closer().catch((err) => log.error({ err }, 'could not stop cleanly'));
  };

  try {
    const database = await openAcademy(config, log);
    onClose(database.close);
    const judges = openJudges(config.judging);
    onClose(judges.close);
    const jobs = await startJobs(database, log);
    onClose(jobs.stop);
    const { db, backups, images } = database;
    const services = { config, db, disk: watchDisk(config), backups, images, jobs, judges, log, now };
    const ctx: Context = { ...services, scanner: startScanner(services) };
    onClose(ctx.scanner.close);
    const parts = await startParts(ctx, onClose);
    onClose(startDeadlineSweep(ctx));
    onClose(startImageSweep(ctx));
    return { ...parts, ctx, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function startMarking(ctx: Context, onClose: OnClose): Promise<void> {
  const leave = await joinWorkers(ctx);
  // It stays among the workers until its last job has ended, or one that starts now would take that job over.
  onClose(() => ctx.jobs.stop().finally(leave));
  await startMarkingWorker(ctx);
  await startTranscribing(ctx);
}

function requirePostgres({ databaseUrl }: Config): void {
  if (databaseUrl) return;
  throw new UserError(
    '내장 데이터베이스는 한 프로세스만 열 수 있으니, 서버와 채점 프로세스를 따로 실행하려면 DATABASE_URL을 설정해주세요.',
  );
}

async function serve(config: Config, now: () => Date, setUp: typeof runFirstStart, restorer: Restorer) {
  await checkPort(config);
  return start(config, now, async (ctx, onClose) => {
    ctx.restorer = restorer;
    const firstLogins = await setUp(ctx);
    const setupCode = await offerSetup(ctx.db);
    if (config.runsWorker) await startMarking(ctx, onClose);
    const app = await buildApp(ctx);
    onClose(() => drain(app));
    return { url: await listen(app, config), firstLogins, setupPath: setupCode && `/setup/${setupCode}` };
  });
}

/** A restore from the settings page stops the server and starts another in its place, with a new `ctx`. */
export async function startServer(
  config: Config,
  now: () => Date = () => new Date(),
  setUp = runFirstStart,
): Promise<RunningServer> {
  if (!config.runsWorker) requirePostgres(config);
  let restarting = Promise.resolve();
  const restorer = createRestorer((whileStopped) => {
    const onSamePort = { ...config, port: Number(new URL(current.url).port || 80) };
    restarting = (async () => {
      await current.close();
      await whileStopped(onSamePort);
      // A failure here is left to end the process, which has nothing more to serve.
      current = await serve(onSamePort, now, setUp, restorer);
    })();
  });
  let current: RunningServer = await serve(config, now, setUp, restorer);
  return {
    ...current,
    get ctx() {
      return current.ctx;
    },
    close: () => restarting.then(() => current.close()),
  };
}

/** Leaves the first start to a server, where the passwords that it prints are looked for. */
export async function startWorker(config: Config): Promise<Running> {
  requirePostgres(config);
  return start(
    config,
    () => new Date(),
    (ctx, onClose) => startMarking(ctx, onClose).then(() => ({})),
  );
}
