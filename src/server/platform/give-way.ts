import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

/** The share of its time that the event loop may be at work before this process counts as busy. */
const BUSY = 0.3;
const WORK_MS = 200;
const LOOK_MS = 50;
const PAUSE_MS = 500;
/** So that the work slows down but never stops. */
const MOST_PAUSES = 4;

const { eventLoopUtilization } = performance;

/**
 * Returns what background work awaits between its steps, to leave the machine to a rush of requests. A low priority is
 * not enough: it does not count against the database's processes, nor on the other thread of a shared core.
 * `isMuchWork` is asked only in a rush, and where it says no the work goes straight on.
 */
export function givingWay(isMuchWork = async () => true): () => Promise<void> {
  let since = eventLoopUtilization();
  function wasBusy() {
    const { utilization } = eventLoopUtilization(since);
    since = eventLoopUtilization();
    return utilization > BUSY;
  }

  return async () => {
    const { idle, active } = eventLoopUtilization(since);
    if (idle + active < WORK_MS || !wasBusy() || !(await isMuchWork())) return;
    // The work itself may have been the load.
    await sleep(LOOK_MS);
    for (let pauses = 0; pauses < MOST_PAUSES && wasBusy(); pauses++) await sleep(PAUSE_MS);
  };
}
