import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { optionalText } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { socialProvider } from './users.ts';

/** All of it is public, since the privacy page prints it. What has not been set is the empty string. */
const academy = z.object({
  name: z.string(),
  contact: z.string(),
  contact_url: z.string(),
  privacy_officer: z.string(),
  /** The academy's own promise, in words. Nothing is deleted by it. */
  retention: z.string(),
});
export type Academy = z.output<typeof academy>;

/** The link becomes an `href` on public pages, where any other scheme could run a script. */
const isContactLink = (link: string) =>
  /^(https?:\/\/[^\s/]|mailto:[^\s@]+@[^\s@])\S*$/i.test(link) && URL.canParse(link);

const academyInput = z.object({
  name: optionalText(LIMITS.nameCharacters),
  contact: optionalText(LIMITS.titleCharacters),
  contact_url: optionalText(LIMITS.linkCharacters).refine(
    (link) => link === '' || isContactLink(link),
    '문의 링크는 https://, http:// 또는 mailto:로 시작하는 주소여야 합니다.',
  ),
  privacy_officer: optionalText(LIMITS.titleCharacters),
  retention: optionalText(LIMITS.titleCharacters),
});

/** A language model on someone else's server, to which answers are sent for marking. */
const hostedModel = z.object({ provider: z.string(), model: z.string(), host: z.string() });
export type HostedModel = z.output<typeof hostedModel>;

export const siteCalls = defineCalls({
  'GET /': {
    summary: 'The product and its version',
    access: 'public',
    reply: z.object({ name: z.string(), version: z.string(), openapi: z.string() }),
  },
  'GET /health': {
    summary: '200 when the server is ready and its database answers within 3 seconds, and otherwise 503',
    access: 'public',
    reply: z.object({ status: z.literal('ok') }),
  },
  'GET /site': {
    summary: 'What public pages show about this academy',
    access: 'public',
    reply: z.object({
      academy,
      hosted_model: hostedModel.nullable(),
      /** Present where photos of handwritten answers can be sent to one, to be transcribed. */
      hosted_photo_model: hostedModel.optional(),
      /** The social logins that are configured. */
      providers: z.array(socialProvider),
    }),
  },
  'GET /settings': { summary: "The academy's settings", access: 'staff', reply: z.object({ academy }) },
  'PUT /settings': {
    summary: "Replace the academy's details; a field left out becomes empty",
    access: 'staff',
    body: z.object({ academy: academyInput }),
    reply: z.object({ academy }),
  },
});
