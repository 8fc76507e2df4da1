import type { AssessmentSummary } from '../../../contract/calls/assessments.ts';

/** Where staff enter a student's answers to this assessment. */
export const enterAnswersPath = ({ id, exam_paper_id }: AssessmentSummary) =>
  `/exam-paper/${exam_paper_id}?assessment=${id}`;
