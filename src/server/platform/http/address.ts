import type { FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';

/** What a browser says that it has open, which no proxy alters. A write from another site never gets this far. */
const browserAddress = ({ method, headers: { origin } }: FastifyRequest) =>
  method !== 'GET' && origin && /^https?:\/\/[\w.:[\]-]{1,260}$/.test(origin) ? origin : undefined;

/** Where people reach this installation, for links that are handed to them. */
export const publicAddress = (config: Config, request: FastifyRequest) =>
  config.publicUrl ?? browserAddress(request) ?? `${request.protocol}://${request.host}`;

export const cookieOptions = (config: Config, request: FastifyRequest) =>
  ({
    path: '/',
    httpOnly: true,
    sameSite: 'strict',
    // A browser that came by a plain LAN address would drop a Secure cookie, whatever the public address is.
    secure: (browserAddress(request) ?? publicAddress(config, request)).startsWith('https:'),
  }) as const;
