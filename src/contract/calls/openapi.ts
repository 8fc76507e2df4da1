import * as z from 'zod';
import { defineCalls } from '../call.ts';

export const openApiCalls = defineCalls({
  'GET /openapi.json': {
    summary: 'This API as an OpenAPI 3.1 document',
    access: 'public',
    reply: z.looseObject({ openapi: z.string() }),
  },
});
