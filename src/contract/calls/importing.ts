import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { LIMITS } from '../limits.ts';
import { PaperDraft } from '../paper-draft.ts';
import { RubricDraft } from '../rubric-draft.ts';
import { uploadQuery } from '../upload.ts';

export const importingCalls = defineCalls({
  'POST /imports/paper': {
    summary: 'Reads an HWP, HWPX, PDF, DOCX or text file into a draft of a paper, and stores nothing',
    access: 'staff',
    query: uploadQuery,
    upload: { maxBytes: LIMITS.importedFileBytes },
    reply: PaperDraft,
  },
  'POST /imports/rubric': {
    summary: "Reads a university's rubric file into a rubric for each question, and stores nothing",
    access: 'staff',
    query: uploadQuery.extend({
      /** The paper's question numbers, such as 1-1,1-2,2. They tell a sub-question from an item of a list. */
      labels: z.string().max(LIMITS.linkCharacters).optional(),
    }),
    upload: { maxBytes: LIMITS.importedFileBytes },
    reply: RubricDraft,
  },
});
