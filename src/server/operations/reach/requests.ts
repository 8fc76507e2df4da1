// What a command may ask of the server that holds the embedded database.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import * as z from 'zod';
import { type NewLogin, setPassword } from '../../people/set-password.ts';
import type { Db } from '../../platform/db/database.ts';
import { type EmbeddedDatabase, withCopy } from '../../platform/db/embedded.ts';
import { listen, send } from './mailbox.ts';

const request = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('copy') }),
  z.object({ kind: z.literal('set-password'), username: z.string(), passwordHash: z.string() }),
]);

const copyIn = (folder: string) => join(folder, 'copy');

export const withServersCopy = <Result>(dataDir: string, work: (db: Db) => Promise<Result>) =>
  send(dataDir, { kind: 'copy' }, (folder) => withCopy(copyIn(folder), work));

export const askToSetPassword = (dataDir: string, login: NewLogin) =>
  send(dataDir, { kind: 'set-password', ...login }, async () => {});

export function answerRequests(dataDir: string, database: EmbeddedDatabase, log: FastifyBaseLogger) {
  async function handle(message: unknown, folder: string, stopping: AbortSignal) {
    const asked = request.parse(message);
    if (asked.kind === 'set-password') return setPassword(database.db, asked);
    // A server that was killed may have begun it.
    await rm(copyIn(folder), { recursive: true, force: true });
    await database.copyTo(copyIn(folder), stopping);
  }
  return listen(dataDir, handle, log);
}
