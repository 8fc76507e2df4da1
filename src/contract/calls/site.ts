import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { socialProvider } from './users.ts';

export const siteCalls = defineCalls({
  'GET /': {
    summary: 'The product and its version',
    access: 'public',
    reply: z.object({ name: z.string(), version: z.string(), openapi: z.string() }),
  },
  'GET /health': {
    summary: '200 when the server is ready and its database answers',
    access: 'public',
    reply: z.object({ status: z.literal('ok') }),
  },
  'GET /site': {
    summary: 'What public pages show about this academy',
    access: 'public',
    reply: z.object({
      academy: z.object({ name: z.string(), contact_url: z.string() }),
      /** The social logins that are configured. */
      providers: z.array(socialProvider),
    }),
  },
});
