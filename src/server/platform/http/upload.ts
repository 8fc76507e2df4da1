import type { FastifyInstance } from 'fastify';
import { UPLOAD_TYPE } from '../../../contract/api.ts';
import { HttpError } from './errors.ts';

/** Makes the routes of `app` take a file's bytes as their body, and nothing else. */
export function readUploads(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(UPLOAD_TYPE, { parseAs: 'buffer' }, async (_request: unknown, bytes: Buffer) => bytes);
  app.addContentTypeParser('*', async () => {
    throw new HttpError(415, { detail: `파일은 내용 그대로(${UPLOAD_TYPE}) 보내야 합니다.` });
  });
}
