import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import type { Attempt, AttemptClock } from '../../../contract/calls/attempts.ts';
import { api } from '../../api/client.ts';
import { ExamClock } from './exam-clock.ts';
import type { DraftStore } from './use-drafts.ts';

const READ_TIMEOUT_MS = 8000;

interface DeadlineOptions {
  attempt: Attempt;
  store: DraftStore;
  /** False for a teacher, once this page has submitted, and while its student is logged out. */
  active: boolean;
}

/** Follows the server's deadline. `standing` is the server's last word, or null while it cannot be reached. */
export function useDeadline({ attempt, store, active }: DeadlineOptions) {
  const [standing, setStanding] = useState<Attempt | AttemptClock | null>(attempt);
  const [clock] = useState(
    () =>
      new ExamClock(attempt, async () => {
        const params = { id: attempt.id };
        const signal = AbortSignal.timeout(READ_TIMEOUT_MS);
        const reading = await api('GET /assessments/:id/clock', { params }, { signal }).catch(() => null);
        setStanding(reading);
        return reading;
      }),
  );
  const phase = useSyncExternalStore(clock.subscribe, clock.getPhase);

  useEffect(() => {
    if (!active) return;
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('online', clock.sync, { signal });
    window.addEventListener('focus', clock.sync, { signal });
    document.addEventListener('visibilitychange', clock.sync, { signal });
    const stop = clock.run();
    return () => {
      listening.abort();
      stop();
    };
  }, [clock, active]);

  const onPhase = useEffectEvent((next: typeof phase) => {
    // Leaving the box makes the input method hand over the syllable that it is composing.
    const focused = document.activeElement;
    if (next === 'over' && (focused instanceof HTMLTextAreaElement || focused instanceof HTMLInputElement))
      focused.blur();
    store.hurry(next === 'closing' || next === 'over');
  });
  useEffect(() => onPhase(phase), [phase]);

  return { clock, standing, over: phase === 'over' };
}
