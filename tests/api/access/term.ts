import { must } from '../../support/client.ts';
import { ESSAY } from '../../support/coursework.ts';

const period = { first_day: '2026-03-01', last_day: '2026-03-31' };

/** Has opened a link to `owner`'s report, and also tries its code as a session. */
export const guests = {
  async parent({ app, made, rows }) {
    const { owner } = rows();
    const [, code] = (await made(`/users/${owner.id}/parent-links`, period)).url.split('#');
    const parent = app.visitor();
    await must(parent.post('/parent-report', { code }));
    const [session] = owner.cookies.keys();
    const call = (method, path, body) => parent.call(method, path, body, { cookie: `${session}=${code}` });
    return { ...parent, call };
  },
};

export default ({ anyone, staff, ownerAndStaff, andAssistant, course, made, unique, rows, ownReview }) => {
  const students = (status = 200, other = status) => ({ ...staff(403), owner: status, other });
  const ownAssessment = () => ({ id: rows().own.assessment_id });
  const newLink = (student = rows().owner) => made(`/users/${student.id}/parent-links`, period);
  async function newResult() {
    const { owner, paper } = rows();
    const { id } = await course.assign(paper, owner);
    const { answers } = await must(owner.post(`/assessments/${id}/submit`, { answers: paper.answers(ESSAY) }));
    return course.approve(answers[0].review_id);
  }
  const newInquiry = async () =>
    must(rows().owner.post(`/reviews/${(await newResult()).id}/inquiries`, { text: unique() }));
  // biome-ignore format: one line a call
  return {
    'GET /assessments/:id/lesson': [staff(), ownAssessment],
    'GET /assessments/:id/overlaps': [staff(), ownAssessment],
    'POST /assessments/:id/notice': [staff(), ownAssessment],
    'GET /results/unread': [students()],
    'GET /results/by-paper': [students()],
    'POST /reviews/:id/read': [students(204, 404), ownReview],
    'GET /reviews/:id/inquiries': [andAssistant(ownerAndStaff(404), 404), ownReview],
    'POST /reviews/:id/inquiries': [students(200, 404), async () => ({ id: (await newResult()).id, body: { text: unique() } })],
    'GET /inquiries': [andAssistant(staff())],
    'POST /inquiries/:id/reply': [andAssistant(staff(), 404), async () => ({ id: (await newInquiry()).id, body: { text: '답변' } })],
    'GET /parent-reports': [staff(), () => ({ query: { ...period, student_id: rows().owner.id } })],
    'PUT /users/:id/report-note': [staff(204), () => ({ id: rows().owner.id, body: { ...period, note: '의견' } })],
    'POST /users/:id/parent-links': [staff(), () => ({ id: rows().owner.id, body: period })],
    'DELETE /parent-links/:id': [staff(204), () => newLink()],
    // A third student's link: whoever holds one is shown that student, and neither of the two with work.
    'POST /parent-report': [anyone(), async () => ({ body: { code: (await newLink(await course.student())).url.split('#')[1] } })],
  };
};
