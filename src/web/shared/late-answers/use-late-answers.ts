import { useApi } from '../../api/queries.ts';

export const LATE_ANSWERS = 'GET /assessments/:id/late-answers';

/** Texts that reached the server after an attempt had ended. Staff name the student. */
export const useLateAnswers = (
  id: number | string,
  { studentId, enabled = true }: { studentId?: number; enabled?: boolean } = {},
) => useApi(LATE_ANSWERS, { params: { id }, query: { student_id: studentId } }, { enabled });
