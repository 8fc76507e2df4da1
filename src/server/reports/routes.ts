import { XLSX } from '../../contract/calls/reports.ts';
import { studentActedFor } from '../exams/assessment-policy.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { assessmentReport } from './assessment-report.ts';
import { markerReport } from './marker-report.ts';
import { studentReport } from './student-report.ts';
import { scoreWorkbook } from './workbook.ts';

export const reportHandlers = defineHandlers({
  'GET /users/:id/report': ({ params, actor }, { db }) =>
    studentReport(db, actor.role, studentActedFor(actor, params.id)),
  'GET /assessments/:id/report': ({ params }, { db }) => assessmentReport(db, params.id),
  'GET /assessments/:id/scores.xlsx': async ({ params }, { db }) => ({
    contentType: XLSX,
    ...(await scoreWorkbook(db, params.id)),
  }),
  'GET /reports/marker': (_request, { db }) => markerReport(db),
});
