import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { API_BASE } from '../../../contract/api.ts';
import type { Config } from '../config.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** No `upgrade-insecure-requests`: an academy may run on plain HTTP inside its own network. */
const CONTENT_POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  // Toasts and dialogs write style elements of their own. A style can load nothing from another site.
  styleSrc: [...SELF, "'unsafe-inline'"],
  imgSrc: SELF,
  fontSrc: SELF,
  connectSrc: SELF,
  baseUri: NONE,
  formAction: SELF,
  frameAncestors: NONE,
};

/** Photos come through a file input, which needs no permission for the camera. */
const PERMISSIONS = 'camera=(), display-capture=(), geolocation=(), microphone=(), payment=(), usb=()';

/** No `includeSubDomains`: the academy's other sites may still use plain HTTP. */
const HTTPS_FOR_A_YEAR = `max-age=${365 * 24 * 60 * 60}`;

export async function addSecurityHeaders(app: FastifyInstance, { publicUrl }: Config): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    // Under `no-referrer` a browser may send our own writes with `Origin: null`.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    originAgentCluster: false,
    strictTransportSecurity: false,
  });
  // Helmet has no Permissions-Policy, and would send HSTS over plain HTTP too.
  app.addHook('onRequest', (request, reply, done) => {
    if (request.url.startsWith(API_BASE)) return done();
    reply.header('permissions-policy', PERMISSIONS);
    if (request.protocol === 'https' || publicUrl?.startsWith('https:')) {
      reply.header('strict-transport-security', HTTPS_FOR_A_YEAR);
    }
    done();
  });
}
