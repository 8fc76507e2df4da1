// The backups that a running server makes: one a day, and one whenever the owner asks.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import { readComputerSettings } from '../../platform/computer-settings.ts';
import type { Config } from '../../platform/config.ts';
import type { Db } from '../../platform/db/database.ts';
import { theRow } from '../../platform/db/sql.ts';
import { imageFolderOf } from '../../platform/files.ts';
import { sha256 } from '../../platform/tokens.ts';
import { rowsOf } from './catalogue.ts';
import { describeFailure } from './failures.ts';
import { listBackups, namesIn, prune, removeFrom } from './folder.ts';
import { EXTENSION } from './format.ts';
import { backUpInChild } from './in-child.ts';
import { backupFolder, localDay, nameForNow } from './names.ts';
import { poolNameOf, prunePool } from './pool.ts';
import { copyBackup } from './second-folder.ts';
import { UNFINISHED, writeBackup } from './write-file.ts';

const FIRST_LOOK_MS = 10 * 60_000;
const NEXT_LOOK_MS = 30 * 60_000;
const MANUAL = 'nonsul';

export interface Backups {
  /** Whether there is a daily backup. PostgreSQL's is left to whoever runs it. */
  isDaily: boolean;
  /** `progress` runs from 0 to 1 during a backup. A failure stays until its step succeeds. */
  state: Readonly<{ progress: number | null; failure: string | null; secondFolderFailure: string | null }>;
  /** Returns at once, and does nothing while a backup is under way. */
  backUpNow(): void;
  /** Fills a newly chosen folder, or forgets the failure of one that was given up. */
  noticeSecondFolder(): void;
  stop(): Promise<void>;
}

declare module '../../platform/context.ts' {
  interface Context {
    backups: Backups;
  }
}

/**
 * Names carry a mark of the database and its folder, and only its own are pruned. So neither another installation that
 * shares the backup folder, nor an empty database that has taken a lost one's place, pushes good backups out.
 */
async function dailyPrefixOf(db: Db, dataDir: string): Promise<string> {
  const query = sql`select system_identifier::text as id from pg_control_system()`;
  const { id } = theRow(await rowsOf<{ id: string }>(db, query));
  return `daily-${sha256(`${id}:${dataDir}`).slice(0, 6)}-`;
}

export function startBackups(config: Config, db: Db, log: FastifyBaseLogger): Backups {
  const { dataDir, databaseUrl } = config;
  const folder = backupFolder(config);
  const stopping = new AbortController();
  const { signal } = stopping;
  const state: { -readonly [Key in keyof Backups['state']]: Backups['state'][Key] } = {
    progress: null,
    failure: null,
    secondFolderFailure: null,
  };
  const secondFolder = () => readComputerSettings(dataDir).secondBackupFolder;

  async function backUp(name: string, prefix: string, pool?: string): Promise<void> {
    const file = join(folder, name);
    const onProgress = (share: number) => (state.progress = share);
    onProgress(0);
    if (databaseUrl) return writeBackup(db, file, { imageFolder: imageFolderOf(dataDir), onProgress, signal });
    await backUpInChild({ dataDir, file, pool }, onProgress, signal).finally(async () =>
      removeFrom(folder, await namesIn(folder, prefix, UNFINISHED)),
    );
  }

  async function pruneDays(place: string, prefix: string, newest: string): Promise<void> {
    await prune(place, prefix, newest, config.backups.keep);
    await prunePool(place, prefix);
  }

  async function backUpIfDue(): Promise<void> {
    const prefix = await dailyPrefixOf(db, dataDir);
    // By the calendar: counting 24 hours would miss days on a machine that is on only during classes.
    const today = `${prefix}${localDay(new Date())}${EXTENSION}`;
    if (existsSync(join(folder, today))) return;
    await backUp(today, prefix, join(folder, poolNameOf(prefix)));
    state.failure = null;
    await pruneDays(folder, prefix, today);
  }

  async function backUpOnRequest(): Promise<void> {
    const name = nameForNow(MANUAL);
    if (!existsSync(join(folder, name))) await backUp(name, name);
    state.failure = null;
  }

  async function copyNewest(): Promise<void> {
    const second = secondFolder();
    const prefix = databaseUrl ? MANUAL : await dailyPrefixOf(db, dataDir);
    const newest = (await listBackups(folder)).find(({ name, kind }) => kind === 'manual' || name.startsWith(prefix));
    if (second && newest) await copyBackup(newest.name, folder, second, signal);
    if (second && newest?.kind === 'daily') await pruneDays(second, prefix, newest.name);
    state.secondFolderFailure = null;
  }

  const noting = (step: 'failure' | 'secondFolderFailure') => (err: unknown) => {
    if (signal.aborted) return;
    log.error({ err }, 'a backup failed');
    state[step] = describeFailure(err);
  };

  let lastTurn = Promise.resolve();
  let turnsLeft = 0;
  function inTurn(work: () => Promise<void>): void {
    turnsLeft++;
    lastTurn = lastTurn.then(async () => {
      await work().catch(noting('failure'));
      await copyNewest().catch(noting('secondFolderFailure'));
      if (--turnsLeft === 0) state.progress = null;
    });
  }

  function backUpNow(): void {
    state.progress ??= 0;
    inTurn(backUpOnRequest);
  }

  const isDaily = config.backups.daily && !databaseUrl;
  let timer = isDaily ? setTimeout(look, FIRST_LOOK_MS).unref() : undefined;
  function look() {
    timer = setTimeout(look, NEXT_LOOK_MS).unref();
    inTurn(backUpIfDue);
  }

  return {
    isDaily,
    state,
    backUpNow() {
      if (state.progress === null) backUpNow();
    },
    noticeSecondFolder() {
      state.secondFolderFailure = null;
      if (secondFolder()) backUpNow();
    },
    stop() {
      clearTimeout(timer);
      stopping.abort();
      return lastTurn;
    },
  };
}
