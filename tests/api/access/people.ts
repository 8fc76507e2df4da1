export default ({ staff, headAlone, ownerAndStaff, rows, app }) => ({
  'GET /settings/revisions': [headAlone()],
  'PUT /users/:id/staff-level': [
    headAlone(),
    async () => ({ id: (await app.addStaff('assistant')).id, body: { staff_level: 'teacher' } }),
  ],
  'GET /users/:id/revisions': [staff(), () => rows().owner],
  'GET /users/:id/work': [ownerAndStaff(403), () => rows().owner],
  'GET /assessments/:id/revisions': [staff(), () => ({ id: rows().own.assessment_id })],
});
