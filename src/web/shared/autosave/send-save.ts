import { ApiError } from '../../api/errors.ts';
import type { AutosaveKind, Save, SaveReply, WorkKey } from './kind.ts';

export type SaveFailure = { outcome: 'no reply'; message?: string } | { outcome: 'refused'; message: string };

const TIMEOUT_MS = 15_000;
/** Browsers let 64 KiB of requests outlive a page, and a Hangul syllable takes three bytes. */
const KEEPALIVE_CHARACTERS = 15_000;
let charactersInFlight = 0;
let suspended = false;

/** While the session has lapsed, every save would only ask for the login again. */
export function suspendSaves(lapsed: boolean) {
  suspended = lapsed;
}

/** A 5xx may come from a proxy after the server took the save. A full disk (503) has a message worth showing. */
function failureOf(error: unknown): SaveFailure {
  if (!(error instanceof ApiError) || !error.body.detail) return { outcome: 'no reply' };
  if (error.status < 500) return { outcome: 'refused', message: error.message };
  return { outcome: 'no reply', message: error.status === 503 ? error.message : undefined };
}

/** Never rejects. */
export async function sendSave<Key extends WorkKey, Value>(
  kind: AutosaveKind<Key, Value>,
  key: Key,
  save: Save<Value>,
): Promise<SaveReply<Value> | SaveFailure> {
  if (suspended || !kind.save) return { outcome: 'no reply' };
  const size = JSON.stringify([save.value, save.keep]).length;
  // Any save may be the page's last: the tab can close while it is on its way.
  const keepalive = charactersInFlight + size < KEEPALIVE_CHARACTERS;
  charactersInFlight += size;
  try {
    return await kind.save(key, save, { keepalive, signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    return failureOf(error);
  } finally {
    charactersInFlight -= size;
  }
}
