import type { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { errorCodes, type FastifyRequest } from 'fastify';
import { UPLOAD_TYPE } from '../../../contract/api.ts';
import { HttpError } from './errors.ts';

/** Fastify holds only a body that it reads itself to the route's limit. */
function bounded({ headers, routeOptions: { bodyLimit } }: FastifyRequest, body: Readable): AsyncIterable<Uint8Array> {
  if (Number(headers['content-length']) > bodyLimit) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
  return (async function* () {
    let size = 0;
    for await (const piece of body) {
      size += piece.length;
      if (size > bodyLimit) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
      yield piece;
    }
  })();
}

/** Makes the routes of `app` take a file's bytes as their body, and nothing else. */
export function readUploads(app: FastifyInstance, { streamed = false } = {}): void {
  app.removeAllContentTypeParsers();
  if (streamed)
    app.addContentTypeParser(UPLOAD_TYPE, async (request: FastifyRequest, body: Readable) => bounded(request, body));
  else app.addContentTypeParser(UPLOAD_TYPE, { parseAs: 'buffer' }, async (_: unknown, bytes: Buffer) => bytes);
  app.addContentTypeParser('*', async () => {
    throw new HttpError(415, { detail: `파일은 내용 그대로(${UPLOAD_TYPE}) 보내야 합니다.` });
  });
}
