export default ({ staff, andAssistant, ownReview, rows, made, course }) => {
  const ownQuestion = () => ({ id: rows().own.assessment_id, question_id: rows().own.answers[0].question_id });
  async function newShortQuestion() {
    const paper = await course.paper({ points: [] });
    const question = {
      examPaperId: paper.id,
      title: '표현법',
      instruction: '쓰시오.',
      kind: 'short',
      answerKey: ['역설법'],
    };
    const { id: question_id } = await made('/questions', question);
    return { id: (await course.assign(paper, rows().owner)).id, question_id, body: { blank: 0, forms: ['모순 어법'] } };
  }
  const clearedTick = () => ({
    body: { ticks: [{ review_id: ownReview().id, on: 'point', id: 'p1', verdict: null }] },
  });
  return {
    'GET /reviews/:id/revisions': [andAssistant(staff(), 404), ownReview],
    'POST /reviews/ticks': [andAssistant(staff()), clearedTick],
    'GET /assessments/:id/questions/:question_id/marking': [andAssistant(staff(), 404), ownQuestion],
    'GET /assessments/:id/questions/:question_id/rubric-change': [staff(), ownQuestion],
    'POST /assessments/:id/questions/:question_id/rubric-change': [staff(), () => ({ ...ownQuestion(), body: {} })],
    'POST /assessments/:id/questions/:question_id/accepted-forms': [staff(), newShortQuestion],
  };
};
