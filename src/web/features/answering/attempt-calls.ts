import type { Attempt, Draft } from '../../../contract/calls/attempts.ts';
import { api } from '../../api/client.ts';
import { ApiError, errorMessage } from '../../api/errors.ts';
import type { SaveResult, StoredDraft } from './question-draft.ts';

const SAVE_TIMEOUT_MS = 15_000;
/** Browsers let 64 KiB outlive a page, and a Hangul syllable takes three bytes. */
const KEEPALIVE_CHARACTERS = 15_000;

/** The student's own attempt with its latest drafts, started if it has not been. */
export async function openAttempt(id: number | string): Promise<Attempt> {
  const attempt = await api('GET /assessments/:id/take', { params: { id } });
  if (attempt.started_at || attempt.has_submitted) return attempt;
  return api('POST /assessments/:id/start', { params: { id } });
}

export async function saveDraft(id: number, question_id: number, body: StoredDraft): Promise<SaveResult> {
  try {
    const { version } = await api(
      'PUT /assessments/:id/drafts/:question_id',
      { params: { id, question_id }, body },
      {
        signal: AbortSignal.timeout(SAVE_TIMEOUT_MS),
        keepalive: document.hidden && body.content.length < KEEPALIVE_CHARACTERS,
      },
    );
    return { kind: 'saved', version };
  } catch (error) {
    // A 5xx may come from a proxy after the server took the text, so it counts as no reply.
    if (!(error instanceof ApiError) || error.status === 0 || error.status >= 500) return { kind: 'offline' };
    if (error.status !== 409) return { kind: 'refused', message: errorMessage(error, '답안을 저장하지 못했습니다.') };
    return error.body.draft ? { kind: 'stale', stored: error.body.draft as Draft } : { kind: 'closed' };
  }
}
