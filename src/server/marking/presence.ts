import { randomUUID } from 'node:crypto';
import { eq, gt, lte, sql } from 'drizzle-orm';
import type { ReaderStatus } from '../../contract/calls/marking.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { workers } from '../platform/db/schema/workers.ts';
import { repeat } from '../platform/repeat.ts';
import { currentJudging } from './current-judging.ts';
import { queueMissedReading, resumeRuns } from './runs.ts';

const REPORT_INTERVAL_MS = 2_000;
const REROUTE_INTERVAL_MS = 10_000;

/** By the database's clock, the one that all processes share. */
const NOW = sql`now()`;
const GONE_BEFORE = sql`now() - interval '15 seconds'`;

const PREPARING: ReaderStatus = { state: 'preparing', download: null, reason: null };

/** In the background. Answers that passed while the reader was off are read once it is back. */
function retryOwnReader(ctx: Context): void {
  ctx.judges
    .prepareReader()
    .then((isReady) => (isReady ? queueMissedReading(ctx) : undefined))
    .catch((err) => ctx.log.error({ err }, 'could not queue the answers that the reader missed'));
}

/** Each worker whose reader is off tries again when it next reports. */
export async function askWorkersToRetryReader(db: Db): Promise<void> {
  await db.update(workers).set({ mustRetryReader: true }).where(sql`${workers.reader} ->> 'state' = 'unavailable'`);
}

/** How many processes are marking, the reader's state in the one that is worst off, and whether any can read. */
export async function surveyWorkers(db: Db) {
  const rows = await db.select().from(workers).where(gt(workers.seenAt, GONE_BEFORE));
  const readers = rows.flatMap(({ reader, mustRetryReader }) => (mustRetryReader ? PREPARING : (reader ?? [])));
  const inState = (state: ReaderStatus['state']) => readers.find((reader) => reader.state === state);
  const able = inState('preparing') ?? inState('ready');
  return { count: rows.length, reader: inState('unavailable') ?? able ?? PREPARING, canAnyRead: able !== undefined };
}

/** Joins the workers, takes up unfinished runs, and keeps reporting. Returns the way to leave. */
export async function joinWorkers(ctx: Context): Promise<() => Promise<void>> {
  const { db, judges, config } = ctx;
  const id = randomUUID();
  const own = eq(workers.id, id);

  await db.transaction(async (tx) => {
    // Workers that start together take turns, so that exactly one finds itself alone.
    await tx.execute(sql`lock table ${workers} in exclusive mode`);
    // Only one process can have the embedded database open.
    await tx.delete(workers).where(config.databaseUrl ? lte(workers.seenAt, GONE_BEFORE) : undefined);
    await resumeRuns(ctx, tx, { isAlone: (await tx.$count(workers)) === 0 });
    await tx.insert(workers).values({ id, reader: judges.readerStatus(), seenAt: NOW });
  });

  async function report() {
    // The reader comes to stand when the language model is taken away on the settings page.
    if (judges.readerStatus() && (await currentJudging(ctx)).standing === 'reader') judges.wakeReader();
    const present = { reader: judges.readerStatus(), seenAt: NOW };
    const [row] = await db
      .insert(workers)
      .values({ id, ...present })
      .onConflictDoUpdate({ target: workers.id, set: present })
      .returning();
    if (!row?.mustRetryReader) return;
    retryOwnReader(ctx);
    await db.update(workers).set({ mustRetryReader: false, reader: judges.readerStatus() }).where(own);
  }

  const stopReporting = repeat(REPORT_INTERVAL_MS, () =>
    report().catch((err) => ctx.log.warn({ err }, 'a worker could not report itself')),
  );
  // While workers are restarted one by one onto another judge, the old ones still queue runs for theirs.
  const stopRerouting = repeat(REROUTE_INTERVAL_MS, () =>
    db
      .transaction((tx) => resumeRuns(ctx, tx, { isAlone: false }))
      .catch((err) => ctx.log.warn({ err }, "could not take over another judge's runs")),
  );
  return async () => {
    await Promise.all([stopReporting(), stopRerouting()]);
    await db.delete(workers).where(own);
  };
}
