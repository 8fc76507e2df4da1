import type { EditablePaper, PaperData } from '../../contract/calls/papers.ts';
import type { Parsed } from '../../contract/calls.ts';
import { sentOr } from './question-changes.ts';

type PaperChange = Parsed<'PUT /exam-papers/:id', 'body'>;

const BLANK_PAPER_DATA: PaperData = { type: '통합형', description: '', additional_info: '', passages: [] };

export function changedPaperData(sent: PaperChange['data'], kept: PaperData = BLANK_PAPER_DATA): PaperData {
  return {
    type: sent?.type ?? kept.type,
    description: sent?.description ?? kept.description,
    additional_info: sent?.additional_info ?? kept.additional_info,
    passages: sentOr(sent?.passages, kept.passages) ?? [],
  };
}

export const changedPaper = (sent: PaperChange, kept: EditablePaper): EditablePaper => ({
  title: sent.title ?? kept.title,
  year: sent.year ?? kept.year,
  data: changedPaperData(sent.data, kept.data),
  duration_minutes: sentOr(sent.duration_minutes, kept.duration_minutes),
  practice_open: sent.practice_open ?? kept.practice_open,
});
