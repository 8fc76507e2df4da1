import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ReviewDraftInput } from '../../../contract/calls/reviews.ts';
import { api } from '../../api/client.ts';
import { patchReview } from './review-cache.ts';

const PAUSE_MS = 700;
const INTERVAL_MS = 5000;

/** Keeps unfinished marking on the server. It is `saved` only once the server has answered for all that is typed. */
export function useAutosave(id: number, draft: ReviewDraftInput | null) {
  const wanted = draft && JSON.stringify(draft);
  const [stored, setStored] = useState<string | null>(null);
  const [failed, setFailed] = useState(false);
  const pending = wanted !== null && wanted !== stored;

  // One request at a time, so that an older form never lands on a newer one.
  const line = useRef<Promise<unknown>>(Promise.resolve());
  function inTurn<Result>(request: () => Promise<Result>) {
    const sent = line.current.then(request);
    line.current = sent.catch(() => {});
    return sent;
  }

  /** Says whether the server now has everything. */
  async function flush(): Promise<boolean> {
    if (!draft || !pending) return true;
    try {
      const { saved_at } = await inTurn(() => api('PUT /reviews/:id/draft', { params: { id }, body: draft }));
      patchReview(id, { draft: { ...draft, saved_at } });
      setStored(wanted);
      setFailed(false);
      return true;
    } catch {
      setFailed(true);
      return false;
    }
  }

  const save = useEffectEvent(() => void flush());
  useEffect(() => {
    if (wanted === null || wanted === stored) return;
    const timer = setTimeout(() => save(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted, stored]);
  // Covers typing that never pauses, and tries again after a failure.
  useEffect(() => {
    const timer = setInterval(() => save(), INTERVAL_MS);
    return () => clearInterval(timer);
  }, []);

  function forget() {
    setStored(null);
    setFailed(false);
  }

  return { pending, failed: pending && failed, flush, inTurn, forget };
}

export type Autosave = ReturnType<typeof useAutosave>;
