import { MarkingError, type MarkingFailure } from '../marking-error.ts';

/** Attempts in all. Those that are billed, or hold a slot for minutes, get fewer; what is not listed gets one. */
const MOST_ATTEMPTS: Partial<Record<MarkingFailure, number>> = {
  bad_verdict: 3,
  refused: 2,
  timed_out: 3,
  rate_limited: 5,
  unavailable: 5,
};
const LONGEST_WAIT_SECONDS = 3600;

/** The wait before another attempt, or null to give up. `attemptsSoFar` includes the one that just failed. */
export function retryDelaySeconds(error: unknown, attemptsSoFar: number): number | null {
  if (!(error instanceof MarkingError)) return null;
  const { code, retryAfterSeconds } = error;
  if (attemptsSoFar >= (MOST_ATTEMPTS[code] ?? 0)) return null;
  if (retryAfterSeconds !== undefined) {
    return retryAfterSeconds > LONGEST_WAIT_SECONDS ? null : Math.max(1, Math.ceil(retryAfterSeconds));
  }
  const isServerBusy = code === 'rate_limited' || code === 'unavailable' || code === 'timed_out';
  return isServerBusy ? 5 * 3 ** Math.max(0, attemptsSoFar - 1) : 1;
}
