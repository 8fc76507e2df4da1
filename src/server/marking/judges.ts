import type { ReaderStatus } from '../../contract/calls/marking.ts';
import type { Evaluation } from '../../contract/evaluation.ts';
import type { MarkingRequest, ReadProbe } from '../../marking/index.ts';
import { retryDelaySeconds } from '../../marking/llm/retry.ts';
import type { JudgeSettings } from '../platform/judge-settings.ts';
import type { JudgeChoice } from './marker-messages.ts';
import { type MarkerProcess, startMarkerProcess } from './marker-process.ts';
import { createReader, printProgress, ReaderCrashed } from './reader/index.ts';
import { untilAborted } from './reader/shared-work.ts';

const MOST_CRASHES = 3;

/** The judges of one process. Which of them stands is for `currentJudging` to say. */
export interface Judges {
  /** In a process of its own, so that no answer holds up this one's event loop. */
  mark(choice: JudgeChoice, request: MarkingRequest): Promise<Evaluation>;
  /** Null where the variables rule the reader out. */
  readerStatus(): ReaderStatus | null;
  /** Fetches and checks the reader's model, and tells whether it is ready. Never rejects. */
  prepareReader(): Promise<boolean>;
  /** The same in the background, and only the first time. */
  wakeReader(): void;
  /** Waits until the preparation under way has ended either way, or the signal fires. */
  whilePreparing(signal: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

/** The seconds to wait before another attempt, or null to give up. */
export function delayBeforeRetry(error: unknown, attemptsSoFar: number): number | null {
  if (error instanceof ReaderCrashed) return attemptsSoFar < MOST_CRASHES ? 1 : null;
  return retryDelaySeconds(error, attemptsSoFar);
}

/** Loads and fetches nothing yet. The reader's progress, and why it is off, go to standard error. */
export function openJudges(settings: JudgeSettings): Judges {
  const { standing } = settings;
  const showProgress = printProgress(process.stderr);
  let preparation: Promise<boolean> | undefined;
  /** A failure that the reader does not explain itself. */
  let unexpected: string | null = null;
  let marker: MarkerProcess | undefined;
  let isClosed = false;
  let wasPrepared = false;

  const sayWhy = (reason: string) =>
    console.error(`정밀 자동 채점을 쓸 수 없어 기본 자동 채점으로 채점합니다. ${reason}`);
  const reader =
    standing === 'reader'
      ? createReader(settings.reader, {
          onStatus(status, folder) {
            showProgress(status, folder);
            if (status.reason) sayWhy(status.reason);
          },
        })
      : undefined;
  const read: ReadProbe = reader?.read ?? (() => Promise.reject(new Error('The reader is not open.')));

  async function prepare(): Promise<boolean> {
    unexpected = null;
    wasPrepared = true;
    try {
      await reader?.prepare();
      return reader !== undefined;
    } catch (error) {
      if (!isClosed && !reader?.status().reason) {
        unexpected = `모델을 준비하다가 예상하지 못한 오류가 발생했습니다(${error}).`;
        sayWhy(unexpected);
      }
      return false;
    } finally {
      preparation = undefined;
    }
  }

  return {
    async mark(choice, { signal, onUsage, ...request }) {
      if (isClosed) throw new Error('The judges are closed.');
      if (!marker?.isRunning()) marker = startMarkerProcess();
      return marker.mark({ choice, request }, { read, signal, onUsage });
    },
    readerStatus() {
      if (!reader) return null;
      const { state, receivedBytes: received, totalBytes: total, reason } = reader.status();
      const cause = preparation ? null : (reason ?? unexpected);
      if (cause) return { state: 'unavailable', download: null, reason: cause };
      if (state === 'ready') return { state, download: null, reason: null };
      return { state: 'preparing', download: state === 'downloading' ? { received, total } : null, reason: null };
    },
    prepareReader() {
      preparation ??= prepare();
      return preparation;
    },
    wakeReader() {
      if (reader && !wasPrepared) preparation = prepare();
    },
    async whilePreparing(signal) {
      if (preparation) await untilAborted(preparation, signal).catch(() => {});
    },
    async close() {
      isClosed = true;
      await Promise.all([marker?.stop(), reader?.close()]);
    },
  };
}

declare module '../platform/context.ts' {
  interface Context {
    judges: Judges;
  }
}
