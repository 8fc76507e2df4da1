import type { Attempt } from '../../../contract/calls/attempts.ts';
import { api } from '../../api/client.ts';

const READ_TIMEOUT_MS = 15_000;

/** Staff name the student. */
export const readAttempt = (id: number | string, student_id?: number) =>
  api(
    'GET /assessments/:id/take',
    { params: { id }, query: { student_id } },
    { signal: AbortSignal.timeout(READ_TIMEOUT_MS) },
  );
export const startAttempt = (id: number | string) => api('POST /assessments/:id/start', { params: { id } });
export const isBegun = (attempt: Attempt) => attempt.started_at !== null || attempt.has_submitted;

/** The student's own attempt with its latest drafts. It is started if it has not been, unless `waits` says not to. */
export async function openAttempt(id: number | string, waits?: (attempt: Attempt) => boolean): Promise<Attempt> {
  const attempt = await readAttempt(id);
  return isBegun(attempt) || waits?.(attempt) ? attempt : startAttempt(id);
}
