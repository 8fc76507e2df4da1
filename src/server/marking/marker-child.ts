// The marker's process. It does all of marking but the local model's part, which it asks its parent for.
import { constants } from 'node:os';
import { createReaderJudge, type Judge, MarkingError, type ReadProbe, rulesJudge } from '../../marking/index.ts';
import { markQuestion } from '../../marking/mark-question.ts';
import { runInBackground } from '../platform/background-child.ts';
import type { FromMarker, Order, ToMarker } from './marker-messages.ts';
import { untilAborted } from './reader/shared-work.ts';

const ALIVE_INTERVAL_MS = 10_000;

runInBackground(constants.priority.PRIORITY_BELOW_NORMAL);

interface Marking {
  cancel: AbortController;
  onReadings?: (readings: number[]) => void;
}

const markings = new Map<number, Marking>();

// A send fails only if the parent has gone, and then this process is about to end.
const send = (message: FromMarker) => process.send?.(message, () => {});

async function judgeFor({ choice }: Order, read: ReadProbe): Promise<Judge> {
  if (choice.judge !== 'llm') return choice.judge === 'rules' ? rulesJudge : createReaderJudge(read);
  // Loaded here, since the providers' packages would slow every start.
  return (await import('../../marking/llm/index.ts')).createLlmJudge(choice.llm, choice.images);
}

async function mark(id: number, order: Order): Promise<void> {
  const marking: Marking = { cancel: new AbortController() };
  const { signal } = marking.cancel;
  markings.set(id, marking);
  const read: ReadProbe = (probe) => {
    send({ type: 'read', id, probe });
    return untilAborted(new Promise((resolve) => (marking.onReadings = resolve)), signal);
  };
  try {
    const evaluation = await markQuestion(await judgeFor(order, read), {
      ...order.request,
      signal,
      onUsage: (usage) => send({ type: 'usage', id, usage }),
    });
    send({ type: 'marked', id, evaluation });
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof MarkingError) {
      const { code, message, retryAfterSeconds } = error;
      send({ type: 'refused', id, code, message, retryAfterSeconds });
    } else {
      // Copied, since a cause may hold what cannot be sent.
      const { message, stack } = error as Error;
      send({ type: 'threw', id, error: Object.assign(new Error(message), { stack }) });
    }
  } finally {
    markings.delete(id);
  }
}

process.on('message', (message: ToMarker) => {
  if (message.type === 'mark') void mark(message.id, message.order);
  else if (message.type === 'cancel') markings.get(message.id)?.cancel.abort();
  else markings.get(message.id)?.onReadings?.(message.readings);
});

setInterval(() => markings.size > 0 && send({ type: 'alive' }), ALIVE_INTERVAL_MS);
