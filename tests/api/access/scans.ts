import { must } from '../../support/client.ts';
import { sheetPhoto } from '../../support/photos.ts';

export default ({ staff, app, made, newAssignment, rows }) => {
  async function uploaded() {
    const { id } = await newAssignment();
    await must(app.teacher.upload(`/assessments/${id}/scans`, await sheetPhoto()));
    return { id, pages: (await must(app.teacher.get(`/assessments/${id}/scans`))).pages };
  }
  const placed = (pages) => {
    const place = { student_id: rows().owner.id, question_id: rows().paper.questionIds[0], page: 1 };
    return { pages: pages.map((page) => ({ ...page, place })) };
  };
  async function matched() {
    const { id, pages } = await uploaded();
    return { id, body: { pages: (await must(app.teacher.patch(`/assessments/${id}/scans`, placed(pages)))).pages } };
  }
  const newBatch = async () => {
    const { id, body } = await matched();
    return (await made(`/assessments/${id}/scan-batches`, body)).batches[0];
  };
  // biome-ignore format: one line a call
  return {
    'POST /assessments/:id/answer-sheets': [staff(), newAssignment],
    'GET /assessments/:id/scans': [staff(), newAssignment],
    'POST /assessments/:id/scans': [staff(), async () => ({ id: (await newAssignment()).id, file: await sheetPhoto() })],
    'DELETE /assessments/:id/scans': [staff(204), newAssignment],
    'PATCH /assessments/:id/scans': [staff(), () => uploaded().then(({ id, pages }) => ({ id, body: placed(pages) }))],
    'GET /scan-pages/:id': [staff(), async () => (await uploaded()).pages[0]],
    'POST /assessments/:id/scans/turn': [staff(), () => uploaded().then(({ id, pages }) => ({ id, body: { pages, quarter_turns: 2 } }))],
    'POST /assessments/:id/scan-batches': [staff(), matched],
    // No model is configured here.
    'POST /scan-batches/:id/transcripts': [staff(409), newBatch],
    'DELETE /scan-batches/:id': [staff(), newBatch],
  };
};
