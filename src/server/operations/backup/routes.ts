import { join } from 'node:path';
import { gt } from 'drizzle-orm';
import { changeComputerSettings, readComputerSettings } from '../../platform/computer-settings.ts';
import type { Context } from '../../platform/context.ts';
import { reviews, submissions } from '../../platform/db/schema/submissions.ts';
import { found } from '../../platform/http/errors.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { openWhole } from './download.ts';
import { explainFailure } from './failures.ts';
import { listBackups, removeFrom } from './folder.ts';
import { backupFolder } from './names.ts';
import { readHeader } from './read-file.ts';
import { checkSecondFolder } from './second-folder.ts';
import { addPiece, beginUpload, finishUpload } from './uploads.ts';

async function backupState({ config, backups }: Context) {
  // Read before the files are, so that a backup which has ended is always among them.
  const { progress, failure, secondFolderFailure } = backups.state;
  return {
    folder: backupFolder(config),
    second_folder: readComputerSettings(config.dataDir).secondBackupFolder,
    daily_kept: backups.isDaily ? config.backups.keep : null,
    progress,
    failure,
    second_folder_failure: secondFolderFailure,
    files: await listBackups(backupFolder(config)),
  };
}

/** Only a listed name becomes a path. */
async function findBackup({ config }: Context, name: string) {
  const folder = backupFolder(config);
  const listed = (await listBackups(folder)).find((file) => file.name === name);
  return { ...found(listed, '백업 파일을 찾을 수 없습니다.'), folder, path: join(folder, name) };
}

const NO_RESTORE = '복원 기록을 찾을 수 없습니다.';

export const backupHandlers = defineHandlers({
  'GET /backups': async (_request, ctx) => backupState(ctx),

  'POST /backups': async (_request, ctx) => {
    ctx.backups.backUpNow();
    return backupState(ctx);
  },

  'PUT /settings/second-backup-folder': async ({ body }, ctx) => {
    const secondBackupFolder = body.folder ? await checkSecondFolder(ctx.config, body.folder) : null;
    await changeComputerSettings(ctx.config.dataDir, { secondBackupFolder });
    ctx.backups.noticeSecondFolder();
    return backupState(ctx);
  },

  'GET /backups/:name': async ({ params }, ctx) => {
    const createdAt = new Date((await readHeader((await findBackup(ctx, params.name)).path)).created_at);
    return {
      created_at: createdAt,
      submissions_since: await ctx.db.$count(submissions, gt(submissions.submittedAt, createdAt)),
      reviews_since: await ctx.db.$count(reviews, gt(reviews.reviewedAt, createdAt)),
    };
  },

  'GET /backups/:name/file': async ({ params, http }, ctx) => {
    const { name, path, bytes } = await findBackup(ctx, params.name);
    const { stream, isAsStored } = await openWhole(path);
    if (isAsStored) http.reply.header('content-length', bytes);
    return { contentType: 'application/gzip', bytes: stream, downloadAs: name };
  },

  'DELETE /backups/:name': async ({ params }, ctx) => {
    const { folder, name } = await findBackup(ctx, params.name);
    await removeFrom(folder, [name]).catch(explainFailure('백업 파일을 삭제하지 못했습니다'));
  },

  'POST /backup-uploads': async (_request, { config }) => ({ upload: await beginUpload(backupFolder(config)) }),

  'PUT /backup-uploads/:upload': async ({ params, query, file }, { config }) => {
    await addPiece(backupFolder(config), params.upload, query.offset, file);
  },

  'POST /backup-uploads/:upload/finish': async ({ params, query }, ctx) =>
    findBackup(ctx, await finishUpload(backupFolder(ctx.config), params.upload, query.file_name)),

  'POST /backups/:name/restore': async ({ params }, ctx) => {
    const { path } = await findBackup(ctx, params.name);
    // Checked before the server stops, so that an obviously bad file interrupts nobody.
    await readHeader(path);
    return { restore: found(ctx.restorer, NO_RESTORE).begin(path) };
  },

  'GET /restores/:restore': async ({ params }, { restorer }) => found(restorer?.outcomeOf(params.restore), NO_RESTORE),
});
