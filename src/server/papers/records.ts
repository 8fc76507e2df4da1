// Each row as the revisions mechanism sees it: the part that is edited, in the field names of the call that edits it.
import type { EditablePaper } from '../../contract/calls/papers.ts';
import { toQuestionPayload, withoutProposedPoints } from '../../contract/question-payload.ts';
import type { PaperRow, QuestionRow, UniversityRow } from './views.ts';

export const editableQuestion = ({ number, content }: Pick<QuestionRow, 'number' | 'content'>) =>
  withoutProposedPoints({ questionNumber: number, ...toQuestionPayload(content) });

export const editablePaper = (paper: PaperRow): EditablePaper => ({
  title: paper.title,
  year: paper.year,
  data: paper.data,
  duration_minutes: paper.durationMinutes,
  practice_open: paper.practiceOpen,
});

const recordOf = <Value>(kind: string, { id, version }: { id: number; version: number }, value: Value) => ({
  kind,
  id,
  version,
  value,
});

export const questionRecord = (row: QuestionRow) => recordOf('question', row, editableQuestion(row));

export const paperRecord = (row: PaperRow) => recordOf('paper', row, editablePaper(row));

export const universityRecord = (row: UniversityRow) =>
  recordOf('university', row, { name: row.name, description: row.description, type: row.type });

/** A passage has no row, so its history is the list of changes made to its paper's passages, under the paper's version. */
export const passageChangesRecord = <Changes>(paper: PaperRow, changes: Changes) =>
  recordOf('passages', paper, changes);
