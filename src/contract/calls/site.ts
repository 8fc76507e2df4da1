import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { academy } from './academy.ts';
import { operationCalls } from './operations.ts';
import { socialProvider } from './users.ts';

/** A language model on someone else's server, to which answers are sent for marking. */
const hostedModel = z.object({ provider: z.string(), model: z.string(), host: z.string() });
export type HostedModel = z.output<typeof hostedModel>;

export const siteCalls = defineCalls({
  ...operationCalls,
  'GET /': {
    summary: 'The product and its version',
    access: 'public',
    reply: z.object({ name: z.string(), version: z.string(), openapi: z.string() }),
  },
  'GET /health': {
    summary:
      '200 when the server is ready, its database answers within 3 seconds and its disk has room, and otherwise 503',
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
});
