import { defineCalls } from '../call.ts';
import { LIMITS } from '../limits.ts';
import { PaperDraft } from '../paper-draft.ts';
import { uploadQuery } from '../upload.ts';

export const importingCalls = defineCalls({
  'POST /imports/paper': {
    summary: 'Reads an HWP, HWPX, PDF, DOCX or text file into a draft of a paper, and stores nothing',
    access: 'staff',
    query: uploadQuery,
    upload: { maxBytes: LIMITS.importedFileBytes },
    reply: PaperDraft,
  },
});
