export default ({ staff, rows }) => {
  const paper = () => ({ id: rows().paper.id });
  const question = () => ({ id: rows().paper.questionIds[0] });
  return {
    'GET /universities/:id/revisions': [staff(), () => ({ id: 1 })],
    'GET /exam-papers/:id/revisions': [staff(), paper],
    'GET /exam-papers/:id/usage': [staff(), paper],
    'GET /exam-papers/:id/passages/revisions': [staff(), paper],
    'GET /questions/:id/revisions': [staff(), question],
    'GET /questions/:id/usage': [staff(), question],
  };
};
