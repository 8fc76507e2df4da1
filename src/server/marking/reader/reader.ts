import type { Probe, ReadProbe } from '../../../marking/index.ts';
import { givingWay } from '../../platform/give-way.ts';
import type { ReaderSettings } from '../../platform/reader-settings.ts';
import { ReaderUnavailable } from './errors.ts';
import { availableMemory, checkMemory } from './memory.ts';
import { MODEL, type Model, sizeOf } from './model.ts';
import { fillModelFolder } from './model-folder.ts';
import { type ReaderProcess, startReaderProcess } from './reader-process.ts';
import { shareWork, untilAborted } from './shared-work.ts';

export interface ReaderStatus {
  /** `absent` until `prepare` has looked. */
  state: 'absent' | 'downloading' | 'ready' | 'unavailable';
  receivedBytes: number;
  totalBytes: number;
  /** Why it is unavailable, and what to do. */
  reason: string | null;
}

export interface Reader {
  status(): ReaderStatus;
  /** Downloads the model if need be, and verifies it. Rejects with ReaderUnavailable, and may be called again. */
  prepare(signal?: AbortSignal): Promise<void>;
  /** Prepares first if need be. Rejects with ReaderUnavailable or ReaderCrashed. */
  read: ReadProbe;
  close(): Promise<void>;
}

export type StatusListener = (status: ReaderStatus, folder: string) => void;

interface ReaderOptions {
  onStatus?: StatusListener;
  model?: Model;
  stallMs?: number;
  idleMs?: number;
  measureMemory?: () => number;
}

export function createReader(
  settings: ReaderSettings,
  {
    onStatus,
    model = MODEL,
    stallMs = 30_000,
    idleMs = 5 * 60_000,
    measureMemory = availableMemory,
  }: ReaderOptions = {},
): Reader & { processId(): number | undefined } {
  const totalBytes = sizeOf(model.files);
  const giveWay = givingWay();
  const closing = new AbortController();
  let status: ReaderStatus = { state: 'absent', receivedBytes: 0, totalBytes, reason: null };
  let child: ReaderProcess | undefined;
  let lastCall: Promise<unknown> = Promise.resolve();

  function report(state: ReaderStatus['state'], receivedBytes: number, reason: string | null = null) {
    status = { state, receivedBytes, totalBytes, reason };
    onStatus?.(status, settings.folder);
  }

  function fail(error: unknown): never {
    closing.signal.throwIfAborted();
    if (error instanceof ReaderUnavailable) report('unavailable', status.receivedBytes, error.message);
    else if (status.state === 'downloading') report('absent', status.receivedBytes);
    throw error;
  }

  const preparing = shareWork(async (signal) => {
    closing.signal.throwIfAborted();
    const onProgress = (bytes: number) => report('downloading', bytes);
    await fillModelFolder({ ...settings, model, stallMs, signal, onProgress }).catch(fail);
    if (status.state !== 'ready') report('ready', totalBytes);
  });

  async function runningChild(signal: AbortSignal | undefined): Promise<ReaderProcess> {
    if (child?.runningPid()) return child;
    // The files may have changed since the last process read them.
    await preparing.join(signal);
    closing.signal.throwIfAborted();
    try {
      checkMemory(measureMemory());
    } catch (error) {
      fail(error);
    }
    child = startReaderProcess(settings, idleMs);
    return child;
  }

  async function readOne(probe: Probe, signal: AbortSignal | undefined): Promise<number[]> {
    await giveWay();
    signal?.throwIfAborted();
    return (await runningChild(signal)).read(probe).catch(fail);
  }

  return {
    status: () => status,
    prepare: preparing.join,
    read(probe, signal) {
      // Calls take turns, so a crash costs only the one that was being read.
      const call = lastCall.then(() => readOne(probe, signal));
      lastCall = call.catch(() => {});
      return untilAborted(call, signal);
    },
    async close() {
      closing.abort();
      await Promise.all([preparing.cancel(closing.signal.reason), child?.stop()]);
    },
    processId: () => child?.runningPid(),
  };
}
