import { defineHandlers } from '../../platform/http/handlers.ts';
import { parseInSandbox } from '../../platform/import-sandbox.ts';

export const importingHandlers = defineHandlers({
  'POST /imports/paper': ({ file, query }) => parseInSandbox('paper', file, query.file_name),
});
