import { defineHandlers } from '../../platform/http/handlers.ts';
import { parseInSandbox } from '../../platform/import-sandbox.ts';

export const importingHandlers = defineHandlers({
  'POST /imports/paper': ({ file }) => parseInSandbox('paper', file),
  'POST /imports/rubric': ({ file, query }) => parseInSandbox('rubric', file, query.labels),
});
