import type { PaperDraft } from '../../contract/paper-draft.ts';
import type { SourceDocument } from './source.ts';

export function splitPaper({ lines, warnings }: SourceDocument): PaperDraft {
  const text = lines.map((line) => line.text).join('\n');
  return { title: null, year: null, duration_minutes: null, questions: [], warnings, source_text: text };
}
