import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { timestamp, wholeNumber } from '../common.ts';
import { fileReply } from '../file-reply.ts';
import { BACKUP_LIMITS, RESTORE_WORD } from '../restoring.ts';
import { uploadQuery } from '../upload.ts';

const backupFile = z.object({
  name: z.string(),
  kind: z.enum(['daily', 'manual', 'before-restore', 'before-upgrade', 'uploaded']),
  created_at: timestamp,
  bytes: z.number(),
});
export type BackupFile = z.output<typeof backupFile>;

const backupState = z.object({
  folder: z.string(),
  second_folder: z.string().nullable(),
  /** How many daily backups are kept. Null where none is made, as on PostgreSQL. */
  daily_kept: z.number().nullable(),
  /** From 0 to 1 while a backup is being made. */
  progress: z.number().nullable(),
  /** Why the last try failed, until one succeeds. */
  failure: z.string().nullable(),
  second_folder_failure: z.string().nullable(),
  /** Newest first. */
  files: z.array(backupFile),
});
export type BackupState = z.output<typeof backupState>;

const byName = z.object({ name: z.string().max(255) });
const byUpload = z.object({ upload: z.uuid() });

export const backupCalls = defineCalls({
  'GET /backups': {
    summary: 'The backups on the server, and how the last one went',
    access: 'owner',
    reply: backupState,
  },
  'POST /backups': {
    summary: 'Begin a backup, unless one is under way; GET /backups shows its progress',
    access: 'owner',
    reply: backupState,
  },
  'PUT /settings/second-backup-folder': {
    summary: 'Choose an existing folder of the server that every backup is copied to, or null for none',
    access: 'owner',
    body: z.object({ folder: z.string().trim().max(BACKUP_LIMITS.folderCharacters).nullable() }),
    reply: backupState,
  },
  'GET /backups/:name': {
    summary: "A backup's time, and the work done since, which restoring it would undo",
    access: 'owner',
    params: byName,
    reply: z.object({ created_at: timestamp, submissions_since: z.number(), reviews_since: z.number() }),
  },
  'GET /backups/:name/file': {
    summary: 'Download a backup',
    access: 'owner',
    params: byName,
    reply: fileReply('application/gzip'),
  },
  'DELETE /backups/:name': { summary: 'Delete a backup', access: 'owner', params: byName, reply: null },
  'POST /backup-uploads': {
    summary: 'Begin to upload a backup in pieces, giving up any unfinished upload',
    access: 'owner',
    reply: z.object({ upload: z.string() }),
  },
  'PUT /backup-uploads/:upload': {
    summary: 'Send the piece that begins at `offset`; sending one again is harmless',
    access: 'owner',
    params: byUpload,
    query: z.object({ offset: wholeNumber(0, BACKUP_LIMITS.uploadBytes) }),
    upload: { maxBytes: BACKUP_LIMITS.pieceBytes },
    reply: null,
  },
  'POST /backup-uploads/:upload/finish': {
    summary: 'Check the uploaded file from end to end, and add it to the backups',
    access: 'owner',
    params: byUpload,
    query: uploadQuery,
    reply: backupFile,
  },
  'POST /backups/:name/restore': {
    summary: 'Replace all data with a backup, after backing it up. Every call gets a 503 until the restore has ended',
    access: 'owner',
    params: byName,
    body: z.object({ confirmation: z.literal(RESTORE_WORD, `복원하려면 ‘${RESTORE_WORD}’이라고 입력해주세요.`) }),
    reply: z.object({ restore: z.string() }),
  },
  'GET /restores/:restore': {
    summary: 'How a restore ended. It needs no login, since a restore replaces the sessions too',
    access: 'public',
    params: z.object({ restore: z.string().max(100) }),
    reply: z.object({ state: z.enum(['running', 'done', 'failed']), failure: z.string().nullable() }),
  },
});
