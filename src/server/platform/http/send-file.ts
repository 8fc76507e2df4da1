import type { FastifyReply } from 'fastify';
import type { FileReply } from '../../../contract/file-reply.ts';

const NOT_IN_FILE_NAMES = /[\p{C}\s"*/:<>?\\|]+/gu;

/** RFC 6266: an ASCII name for old clients, then the real one, encoded so that no title can break the header. */
function attachment(wanted: string): string {
  const name = wanted.replace(NOT_IN_FILE_NAMES, ' ').replace(/^[ .]+/, '');
  const encoded = encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${name.replace(/[^\w.-]+/g, '_')}"; filename*=UTF-8''${encoded}`;
}

export function sendFile(reply: FastifyReply, { contentType, bytes, downloadAs }: FileReply) {
  if (downloadAs) reply.header('content-disposition', attachment(downloadAs));
  return reply.type(contentType).send(bytes);
}
