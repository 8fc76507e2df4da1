import type { Attempt, Draft } from '../../../contract/calls/attempts.ts';
import { api } from '../../api/client.ts';
import { ApiError, errorMessage } from '../../api/errors.ts';
import type { DraftToSave, SaveResult } from './question-draft.ts';

const SAVE_TIMEOUT_MS = 15_000;
/** Browsers let 64 KiB outlive a page, and a Hangul syllable takes three bytes. */
const KEEPALIVE_CHARACTERS = 15_000;
let charactersInFlight = 0;

export const readAttempt = (id: number | string) => api('GET /assessments/:id/take', { params: { id } });
export const startAttempt = (id: number | string) => api('POST /assessments/:id/start', { params: { id } });
export const isBegun = (attempt: Attempt) => attempt.started_at !== null || attempt.has_submitted;

/** The student's own attempt with its latest drafts. It is started if it has not been, unless `waits` says not to. */
export async function openAttempt(id: number | string, waits?: (attempt: Attempt) => boolean): Promise<Attempt> {
  const attempt = await readAttempt(id);
  return isBegun(attempt) || waits?.(attempt) ? attempt : startAttempt(id);
}

export async function saveDraft(id: number, question_id: number, body: DraftToSave): Promise<SaveResult> {
  // Any save may be the page's last: the tab can close while it is on its way.
  const size = body.content.length + (body.keep?.length ?? 0);
  const outlivesPage = charactersInFlight + size < KEEPALIVE_CHARACTERS;
  charactersInFlight += size;
  try {
    const { version } = await api(
      'PUT /assessments/:id/drafts/:question_id',
      { params: { id, question_id }, body },
      {
        signal: AbortSignal.timeout(SAVE_TIMEOUT_MS),
        keepalive: outlivesPage,
      },
    );
    return { kind: 'saved', version };
  } catch (error) {
    // A 5xx may come from a proxy after the server took the text, so it counts as no reply.
    if (!(error instanceof ApiError) || error.status === 0 || error.status >= 500) return { kind: 'offline' };
    if (error.status !== 409) return { kind: 'refused', message: errorMessage(error, '답안을 저장하지 못했습니다.') };
    if (error.body.expired) return { kind: 'expired' };
    return error.body.draft ? { kind: 'stale', stored: error.body.draft as Draft } : { kind: 'closed' };
  } finally {
    charactersInFlight -= size;
  }
}
