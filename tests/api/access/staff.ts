export default ({ staff, andAssistant, made, unique, newUser, newAssignment }) => {
  const named = () => ({ body: { name: unique() } });
  const newClass = () => made('/classes', named().body);
  const membership = async () => ({ id: (await newClass()).id, student_id: (await newUser()).id });
  const archiving = (row) => async () => ({ id: (await row()).id, body: { archived: true } });
  return {
    'POST /classes': [staff(), named],
    'PUT /classes/:id': [staff(), async () => ({ id: (await newClass()).id, ...named() })],
    'DELETE /classes/:id': [staff(204), newClass],
    'PUT /classes/:id/students/:student_id': [staff(204), membership],
    'DELETE /classes/:id/students/:student_id': [staff(204), membership],
    'PUT /classes/:id/archived': [staff(), archiving(newClass)],
    'PUT /users/:id/archived': [staff(204), archiving(newUser)],
    'GET /assessments/:id/allotment': [staff(), newAssignment],
    'PUT /assessments/:id/allotment': [staff(), async () => ({ id: (await newAssignment()).id, body: { shares: [] } })],
    'GET /reports/marked': [andAssistant(staff())],
  };
};
