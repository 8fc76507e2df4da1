import type { Evaluation } from '../../contract/evaluation.ts';
import type { MarkingRequest, ReadProbe } from '../../marking/index.ts';
import { MarkingError } from '../../marking/marking-error.ts';
import { forkEntry, superviseChild } from '../platform/child-process.ts';
import type { FromMarker, Order, ToMarker } from './marker-messages.ts';

/** Far longer than the longest answer keeps it busy, even at low priority on a busy machine. */
const HUNG_AFTER_MS = 2 * 60_000;
const IDLE_AFTER_MS = 5 * 60_000;

/** What stays on this side of one answer's marking. */
export interface Hooks extends Pick<MarkingRequest, 'signal' | 'onUsage'> {
  read: ReadProbe;
}

interface Marking extends Hooks {
  resolve(evaluation: Evaluation): void;
  reject(reason: unknown): void;
}

const interrupted = (cause: unknown, retryAfterSeconds?: number) =>
  new MarkingError('unavailable', `채점 도중에 멈췄습니다(${cause}).`, { retryAfterSeconds });

function forkMarker() {
  try {
    return forkEntry('marker-child', [], { serialization: 'advanced' });
  } catch (error) {
    // Short of memory, most likely, which is worth waiting out.
    throw interrupted((error as NodeJS.ErrnoException).code);
  }
}

/** One life of the process in which marking runs, away from the server's event loop. It ends by itself when idle. */
export function startMarkerProcess() {
  const child = forkMarker();
  const markings = new Map<number, Marking>();
  let lastId = 0;
  const life = superviseChild(child, (cause) => {
    for (const { reject } of markings.values()) reject(interrupted(cause, 1));
  });
  const send: (message: ToMarker) => void = life.send;
  const restartTimer = () =>
    markings.size > 0 ? life.expectReplyWithin(HUNG_AFTER_MS) : life.stopIfIdleFor(IDLE_AFTER_MS);

  child.on('message', (message: FromMarker) => {
    restartTimer();
    if (message.type === 'alive') return;
    const { id } = message;
    const marking = markings.get(id);
    if (!marking) return;
    if (message.type === 'marked') marking.resolve(message.evaluation);
    else if (message.type === 'usage') marking.onUsage?.(message.usage);
    else if (message.type === 'threw') marking.reject(message.error);
    else if (message.type === 'refused') marking.reject(new MarkingError(message.code, message.message, message));
    else {
      const reading = marking.read(message.probe, marking.signal);
      reading.then((readings) => send({ type: 'readings', id, readings }), marking.reject);
    }
  });

  async function mark(order: Order, hooks: Hooks): Promise<Evaluation> {
    const { signal } = hooks;
    signal?.throwIfAborted();
    const id = ++lastId;
    const leave = () => markings.get(id)?.reject(signal?.reason);
    signal?.addEventListener('abort', leave);
    try {
      return await new Promise<Evaluation>((resolve, reject) => {
        markings.set(id, { ...hooks, resolve, reject });
        if (markings.size === 1) restartTimer();
        send({ type: 'mark', id, order });
      });
    } catch (error) {
      send({ type: 'cancel', id });
      throw error;
    } finally {
      signal?.removeEventListener('abort', leave);
      markings.delete(id);
      if (markings.size === 0) restartTimer();
    }
  }

  return { mark, stop: life.stop, isRunning: life.isRunning };
}

export type MarkerProcess = ReturnType<typeof startMarkerProcess>;
