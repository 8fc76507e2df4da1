import { XLSX } from '../../contract/calls/reports.ts';
import { defineHandlers } from '../platform/http/handlers.ts';
import { assessmentReport } from './assessment-report.ts';
import { overlapReport } from './copying/overlap-report.ts';
import { lessonReport } from './lesson.ts';
import { markerReport } from './marker-report.ts';
import { studentReportedOn } from './policy.ts';
import { studentReport } from './student-report.ts';
import { scoreWorkbook } from './workbook.ts';

export const reportHandlers = defineHandlers({
  'GET /users/:id/report': ({ params, actor }, { db }) => studentReport(db, actor, studentReportedOn(actor, params.id)),
  'GET /assessments/:id/report': ({ params, actor }, { db }) => assessmentReport(db, actor, params.id),
  'GET /assessments/:id/scores.xlsx': async ({ params, actor }, { db }) => ({
    contentType: XLSX,
    ...(await scoreWorkbook(db, actor, params.id)),
  }),
  'GET /assessments/:id/lesson': ({ params, actor }, { db }) => lessonReport(db, actor, params.id),
  'GET /assessments/:id/overlaps': ({ params }, { db }) => overlapReport(db, params.id),
  'GET /reports/marker': (_request, { db }) => markerReport(db),
});
