import { defineHandlers } from '../platform/http/handlers.ts';
import { listNotes, saveNote } from './note-queries.ts';

export const noteHandlers = defineHandlers({
  'GET /assessments/:id/notes': async ({ params, actor }, { db }) => ({
    notes: await listNotes(db, { assessmentId: params.id, studentId: actor.id }),
  }),

  'PUT /assessments/:id/notes/:question_id': ({ params, body, actor }, { db }) =>
    db.transaction((tx) =>
      saveNote(tx, { assessmentId: params.id, studentId: actor.id }, { ...body, question_id: params.question_id }),
    ),
});
