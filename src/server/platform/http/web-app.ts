import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { notFound } from './errors.ts';

/** Serves the built web app. Any other page gets its shell, and the browser's router decides what is there. */
export async function serveWebApp(app: FastifyInstance, folder: string): Promise<void> {
  const hashedFiles = join(folder, 'assets') + sep;
  await app.register(fastifyStatic, {
    root: folder,
    cacheControl: false,
    preCompressed: true,
    setHeaders(reply, path) {
      reply.header('cache-control', path.startsWith(hashedFiles) ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  app.setNotFoundHandler((request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets)(\/|$)/.test(request.url);
    if (!isPage) throw notFound('없는 주소입니다.');
    return reply.sendFile('index.html');
  });
}
