import type { FastifyRequest } from 'fastify';
import { API_BASE } from '../../../contract/api.ts';
import type { Config } from '../config.ts';

/** No `upgrade-insecure-requests`: an academy may run on plain HTTP inside its own network. */
const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Toasts and dialogs write style elements of their own. A style can load nothing from another site.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

const FOR_CALLS = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

const FOR_PAGES = {
  ...FOR_CALLS,
  'content-security-policy': PAGE_POLICY.join('; '),
  'cross-origin-opener-policy': 'same-origin',
  // Photos come through a file input, which needs no permission for the camera.
  'permissions-policy': 'camera=(), display-capture=(), geolocation=(), microphone=(), payment=(), usb=()',
  // Under `no-referrer` a browser may send our own writes with `Origin: null`.
  'referrer-policy': 'same-origin',
  'x-frame-options': 'DENY',
};

/** No `includeSubDomains`: the academy's other sites are not ours to speak for. */
const FOR_HTTPS_PAGES = { ...FOR_PAGES, 'strict-transport-security': `max-age=${365 * 24 * 60 * 60}` };

/** Fixed tables, so that a call pays only for the three headers that matter to it. */
export function securityHeaders({ publicUrl }: Config, request: FastifyRequest): Record<string, string> {
  if (request.url.startsWith(API_BASE)) return FOR_CALLS;
  return request.protocol === 'https' || publicUrl?.startsWith('https:') ? FOR_HTTPS_PAGES : FOR_PAGES;
}
