import type { Note } from '../../../contract/calls/notes.ts';
import { api } from '../../api/client.ts';
import { hasStatus } from '../../api/errors.ts';
import type { AutosaveKind } from '../autosave/kind.ts';
import { mergeNotes, type NoteContent, sameContent } from './note-edits.ts';

export const asStored = ({ outline, highlights, version }: Note) => ({ value: { outline, highlights }, version });

/** A student's outline and highlights on one question. Two sides' changes can always be joined. */
export const noteKind: AutosaveKind<{ assessment: number; question: number }, NoteContent> = {
  name: 'note',
  same: sameContent,
  merge: mergeNotes,
  async save({ assessment, question }, { value, version }, request) {
    const input = { params: { id: assessment, question_id: question }, body: { ...value, version } };
    try {
      return {
        outcome: 'saved',
        version: (await api('PUT /assessments/:id/notes/:question_id', input, request)).version,
      };
    } catch (error) {
      if (hasStatus(error, 409) && error.body.note)
        return { outcome: 'stale', stored: asStored(error.body.note as Note) };
      throw error;
    }
  },
  describe: ({ assessment }, { outline }) => ({
    label: '개요와 형광펜',
    href: `/student/assessments/${assessment}`,
    text: outline,
  }),
};
