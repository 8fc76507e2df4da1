import { useEffect, useMemo } from 'react';
import { useCurrentUser } from '../session.ts';
import { NoteStore } from './note-store.ts';

export type AttemptNotes = NoteStore;

/** The student's own notes. The value never changes, so typing an outline redraws only the outline. */
export function useAttemptNotes(assessmentId: number | string): AttemptNotes {
  const { id } = useCurrentUser();
  const notes = useMemo(() => new NoteStore(id, assessmentId), [id, assessmentId]);
  useEffect(() => notes.open(), [notes]);
  return notes;
}
