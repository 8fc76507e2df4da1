import { must } from '../../support/client.ts';

export default ({ staff, ownerAndStaff, course, rows }) => ({
  'GET /assessments/:id/late-answers': [
    ownerAndStaff(403),
    () => ({ id: rows().own.assessment_id, query: { student_id: rows().owner.id } }),
  ],
  'POST /late-answers/:id/accept': [
    staff(204),
    async () => {
      const { path, student, questionIds, submit } = await course.exam();
      await must(submit());
      await student.put(`${path}/drafts/${questionIds[0]}`, { content: '늦게 도착한 글', version: 0 });
      return (await must(student.get(`${path}/late-answers`))).items[0];
    },
  ],
});
