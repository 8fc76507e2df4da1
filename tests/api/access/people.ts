export default ({ staff, ownerAndStaff, rows }) => ({
  'GET /settings/revisions': [staff()],
  'GET /users/:id/revisions': [staff(), () => rows().owner],
  'GET /users/:id/work': [ownerAndStaff(403), () => rows().owner],
  'GET /assessments/:id/revisions': [staff(), () => ({ id: rows().own.assessment_id })],
});
