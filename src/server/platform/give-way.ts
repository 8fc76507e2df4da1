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
 * Returns a function that background work awaits between steps, and that pauses it while requests keep the server busy.
 * A low priority is not enough, since the work's queries run in PostgreSQL's processes at normal priority.
 * `isMuchWork` is called only on a busy server. If it says no, there is no pause.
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
