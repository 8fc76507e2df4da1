import { join, resolve } from 'node:path';
import type { Config } from '../../platform/config.ts';
import { EXTENSION } from './format.ts';

export const backupFolder = ({ backups, dataDir }: Config) => resolve(backups.folder ?? join(dataDir, 'backups'));

/** `2026-03-02T14:05:09`, on this machine's clock. */
const localTime = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);

export const localDay = (date: Date) => localTime(date).slice(0, 10);

/** Such as `nonsul-2026-03-02-140509.jsonl.gz`. */
export const nameFor = (prefix: string, time: Date) =>
  `${prefix}-${localTime(time).replace('T', '-').replaceAll(':', '')}${EXTENSION}`;

export const nameForNow = (prefix: string) => nameFor(prefix, new Date());
