import type { FastifyRequest } from 'fastify';
import { isLocalAddress } from '../../../contract/local-address.ts';
import type { Config } from '../config.ts';
import { networkUrl } from './network.ts';

/** What a browser says that it has open, which no proxy alters. A write from another site never gets this far. */
const browserAddress = ({ method, headers: { origin } }: FastifyRequest) =>
  method !== 'GET' && origin && /^https?:\/\/[\w.:[\]-]{1,260}$/.test(origin) ? origin : undefined;

/** Where this browser has the site open, and so where its cookies are. */
export const ownAddress = (config: Config, request: FastifyRequest) =>
  config.publicUrl ?? browserAddress(request) ?? `${request.protocol}://${request.host}`;

/** For links that are handed to other people: the owner may sit at 127.0.0.1, but a student's phone never does. */
export function publicAddress(config: Config, request: FastifyRequest): string {
  const own = ownAddress(config, request);
  // A browser outside a container also says localhost, but the container's own addresses are of no use to anyone.
  const isOnThisComputer = isLocalAddress(own) && /^(::ffff:)?127\.|^::1$/.test(request.socket.localAddress ?? '');
  return (isOnThisComputer && !config.publicUrl && networkUrl(config, request.server.server)) || own;
}

export const cookieOptions = (config: Config, request: FastifyRequest) =>
  ({
    path: '/',
    httpOnly: true,
    sameSite: 'strict',
    // A browser that came by a plain LAN address would drop a Secure cookie, whatever the public address is.
    secure: (browserAddress(request) ?? ownAddress(config, request)).startsWith('https:'),
  }) as const;
