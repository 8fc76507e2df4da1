import type { FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';

/** Where people reach this installation, for links that are handed to them. */
export const publicAddress = (config: Config, request: FastifyRequest) =>
  config.publicUrl ?? `${request.protocol}://${request.host}`;

export const cookieOptions = (config: Config, request: FastifyRequest) =>
  ({
    path: '/',
    httpOnly: true,
    sameSite: 'strict',
    secure: publicAddress(config, request).startsWith('https:'),
  }) as const;
