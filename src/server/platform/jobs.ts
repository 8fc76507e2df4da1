import type { FastifyBaseLogger } from 'fastify';
import { PgBoss, type SendOptions } from 'pg-boss';
import type { Database, Db } from './db/database.ts';
import { executePrepared } from './db/prepared.ts';

/** A job does nothing unless its `turn` is still the run's. */
export interface RunJob {
  runId: number;
  turn: number;
}

/** Each queue, with what its jobs carry: ids alone, so that any job can run twice. */
interface Payloads {
  'mark-rules': RunJob;
  'mark-reader': RunJob;
  'mark-llm': RunJob;
  transcribe: { answerId: number; attempt: number };
}

type QueueName = keyof Payloads;

const QUEUES: readonly QueueName[] = ['mark-rules', 'mark-reader', 'mark-llm', 'transcribe'];

/**
 * A job whose worker died is taken up again once it has missed its heartbeat. A job fails only when the database does,
 * so it is tried for days: a run counts its own attempts.
 */
const QUEUE_OPTIONS = {
  notify: true,
  heartbeatSeconds: 10,
  retryLimit: 10_000,
  retryDelay: 1,
  retryBackoff: true,
  retryDelayMax: 60,
  deleteAfterSeconds: 3600,
};

/** How long a stop waits for the jobs under way. */
const DRAIN_MS = 10_000;

export interface Jobs {
  /** Takes the transaction, so that a change and its job commit together. The commit wakes a worker. */
  enqueue<Name extends QueueName>(tx: Db, name: Name, payload: Payloads[Name], options?: SendOptions): Promise<void>;
  /** As `enqueue`, in one statement. */
  enqueueAll<Name extends QueueName>(
    tx: Db,
    name: Name,
    jobs: { data: Payloads[Name]; priority: number }[],
  ): Promise<void>;
  /** A handler that throws is run again later. Its signal fires when the job expires or outlasts a stop. */
  work<Name extends QueueName>(
    name: Name,
    handle: (payload: Payloads[Name], signal: AbortSignal) => Promise<void>,
    options?: { concurrency?: number },
  ): Promise<void>;
  /** Fires when the stop begins. */
  stopping: AbortSignal;
  /** Takes no more jobs, and lets those under way finish. */
  stop(): Promise<void>;
}

const within = (tx: Db) => ({ executeSql: (text: string, values?: unknown[]) => executePrepared(tx, text, values) });

export async function startJobs(database: Database, log: FastifyBaseLogger): Promise<Jobs> {
  const boss = new PgBoss({
    ...database.queueOptions,
    useListenNotify: true,
    schedule: false,
    superviseIntervalSeconds: 5,
    monitorIntervalSeconds: 5,
  });
  boss.on('error', (err) => log.error({ err }, 'job queue error'));
  await boss.start();
  for (const name of QUEUES) await boss.createQueue(name, QUEUE_OPTIONS);
  // Sending looks its queue up once, outside the caller's transaction. Doing that now keeps it from ever waiting there.
  for (const name of QUEUES) await boss.findJobs(name, { id: '00000000-0000-0000-0000-000000000000' });

  const stopping = new AbortController();
  const drained = new AbortController();
  return {
    stopping: stopping.signal,
    async enqueue(tx, name, payload, options) {
      await boss.send(name, payload, { ...options, db: within(tx) });
    },
    async enqueueAll(tx, name, jobs) {
      if (jobs.length > 0) await boss.insert(name, jobs, { db: within(tx) });
    },
    async work(name, handle, { concurrency = 1 } = {}) {
      const polling = { pollingIntervalSeconds: 1, notifyPollingIntervalSeconds: 2 };
      const workerId: string = await boss.work<Payloads[typeof name]>(
        name,
        { ...polling, localConcurrency: concurrency },
        async (batch) => {
          for (const job of batch) await handle(job.data, AbortSignal.any([job.signal, drained.signal]));
          // Where there was one job there may be more, so the worker looks again without its usual pause.
          setImmediate(() => boss.notifyWorker(workerId));
        },
      );
    },
    async stop() {
      stopping.abort();
      const timer = setTimeout(() => drained.abort(), DRAIN_MS);
      await boss.stop({ graceful: true, timeout: 2 * DRAIN_MS }).finally(() => clearTimeout(timer));
    },
  };
}
