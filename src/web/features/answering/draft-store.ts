import type { Draft } from '../../../contract/calls/attempts.ts';
import type { DeviceCopies } from './device-copies.ts';
import {
  type ConflictChoice,
  type DraftView,
  QuestionDraft,
  SAVE_STATUSES,
  type SaveDraft,
  type SaveStatus,
} from './question-draft.ts';

const PAUSE_MS = 1000;
const LONGEST_WAIT_MS = 5000;
const RETRY_MS = 3000;

export interface DraftStoreOptions {
  questionIds: readonly number[];
  /** What the server holds. */
  drafts: readonly Draft[];
  device: DeviceCopies;
  /** Null keeps the text on the device alone. */
  save: SaveDraft | null;
}

export interface DraftsSnapshot {
  byQuestion: ReadonlyMap<number, DraftView>;
  /** The most pressing of the questions' statuses. */
  status: SaveStatus;
  /** `elsewhere` means that the attempt was submitted, but not by this store's text. */
  submitted: 'here' | 'elsewhere' | null;
}

/** The drafts of one attempt. Text goes to the device at once, and to the server when typing pauses or has gone on a while. */
export class DraftStore {
  readonly #drafts = new Map<number, QuestionDraft>();
  readonly #listeners = new Set<() => void>();
  #snapshot: DraftsSnapshot | null = null;
  #submitted: DraftsSnapshot['submitted'] = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitingSince: number | null = null;
  #running = false;
  #pause = PAUSE_MS;

  constructor({ questionIds, drafts, device, save }: DraftStoreOptions) {
    const around = { device, save, onChange: () => this.#publish(), onClosed: () => this.close('elsewhere') };
    for (const id of questionIds) {
      const stored = drafts.find((draft) => draft.question_id === id) ?? { content: '', version: 0 };
      this.#drafts.set(id, new QuestionDraft(id, stored, around));
    }
  }

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  getSnapshot = (): DraftsSnapshot => {
    if (this.#snapshot) return this.#snapshot;
    const byQuestion = new Map([...this.#drafts].map(([id, draft]) => [id, draft.view]));
    const statuses = new Set([...byQuestion.values()].map((view) => view.status));
    const status = SAVE_STATUSES.find((candidate) => statuses.has(candidate)) ?? 'untouched';
    this.#snapshot = { byQuestion, status, submitted: this.#submitted };
    return this.#snapshot;
  };

  /** Sends whatever the device held from an earlier visit, and keeps retrying failed saves until `stop`. */
  start() {
    this.#running = true;
    void this.flush();
  }

  /** Makes one last try. What does not get through stays on the device. */
  stop() {
    this.#running = false;
    void this.flush();
  }

  edit(questionId: number, text: string) {
    if (this.#submitted) return;
    this.#drafts.get(questionId)?.edit(text);
    this.#waitingSince ??= performance.now();
    this.#flushIn(Math.min(this.#pause, this.#waitingSince + LONGEST_WAIT_MS - performance.now()));
  }

  /** Near a deadline every change is sent at once. */
  hurry(hurrying: boolean) {
    this.#pause = hurrying ? 0 : PAUSE_MS;
    void this.flush();
  }

  restore(questionId: number, text: string) {
    if (this.#submitted) return;
    this.#drafts.get(questionId)?.restore(text);
    void this.flush();
  }

  resolveConflict(questionId: number, choice: ConflictChoice) {
    this.#drafts.get(questionId)?.resolveConflict(choice);
    void this.flush();
  }

  /** Saves now. It never rejects: the snapshot tells how it went. */
  flush = async (): Promise<void> => {
    clearTimeout(this.#timer);
    this.#waitingSince = null;
    const drafts = [...this.#drafts.values()];
    await Promise.all(drafts.map((draft) => draft.save()));
    const typedMeanwhile = this.#waitingSince !== null;
    if (this.#running && !typedMeanwhile && drafts.some((draft) => draft.worthRetrying)) this.#flushIn(RETRY_MS);
  };

  close(submitted: 'here' | 'elsewhere') {
    clearTimeout(this.#timer);
    this.#submitted = submitted;
    for (const draft of this.#drafts.values()) draft.close(submitted === 'here');
    this.#publish();
  }

  #flushIn(delay: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.flush, delay);
  }

  #publish() {
    this.#snapshot = null;
    for (const listener of this.#listeners) listener();
  }
}

/** Whether leaving now would leave text short of where it is meant to be kept. */
export const hasUnsavedText = ({ status, submitted }: DraftsSnapshot) =>
  !submitted && status !== 'saved' && status !== 'device' && status !== 'untouched';
