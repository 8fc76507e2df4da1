import { useEffect } from 'react';
import { useApi } from '../../api/queries.ts';
import type { Autosave } from '../autosave/autosave.ts';
import { createAutosave } from '../autosave/open-work.ts';
import { useAutosaves } from '../autosave/use-autosaves.ts';
import { useCurrentUser } from '../session.ts';
import type { NoteContent } from './note-edits.ts';
import { asStored, noteKind } from './note-kind.ts';

export type QuestionNotes = Autosave<NoteContent>;

const EMPTY = { value: { outline: '', highlights: [] }, version: 0 };
const RETRY_MS = 5000;

/** The student's own notes, by question. The map does not change with them, so typing an outline redraws only the outline. */
export function useAttemptNotes(assessment: number, questionIds: readonly number[]) {
  const { id } = useCurrentUser();
  const notes = useAutosaves(questionIds, (question) => createAutosave(noteKind, id, { assessment, question }, EMPTY));
  const { data, refetch } = useApi(
    'GET /assessments/:id/notes',
    { params: { id: assessment } },
    { gcTime: 0, refetchInterval: ({ state }) => state.status === 'error' && RETRY_MS },
  );
  useEffect(() => {
    for (const note of data?.notes ?? []) notes.get(note.question_id)?.receive(asStored(note));
  }, [data, notes]);
  // Two windows side by side are both visible, so only the focus tells that the student has come back.
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('focus', () => void refetch(), listening);
    return () => listening.abort();
  }, [refetch]);
  return notes;
}
