import type { Note } from '../../../contract/calls/notes.ts';
import { api } from '../../api/client.ts';
import { ApiError } from '../../api/errors.ts';
import { mergeNotes, type NoteContent, sameContent } from './note-edits.ts';

const SAVE_DELAY_MS = 1_000;
const RETRY_DELAY_MS = 5_000;
const SAVE_TIMEOUT_MS = 15_000;
const EMPTY = { outline: '', highlights: [], version: 0 };

interface Entry {
  content: NoteContent;
  /** The server's note that `content` was written on. */
  base: NoteContent & { version: number };
  /** Sent with no reply yet, so the server may or may not have it. */
  sent?: NoteContent;
}

const isUnsaved = ({ content, base, sent }: Entry) => sent !== undefined || !sameContent(content, base);

const isContent = (value?: Partial<NoteContent>) =>
  typeof value?.outline === 'string' && Array.isArray(value.highlights);

/** One student's notes on one assessment: on the device at once, and on the server a moment later. */
export class NoteStore {
  readonly #assessmentId: number | string;
  readonly #prefix: string;
  readonly #entries = new Map<number, Entry>();
  readonly #problems = new Map<number, string>();
  /** What this tab last put on the device or took from it. Any other copy is another tab's, and stays. */
  readonly #copies = new Map<number, string>();
  readonly #listeners = new Set<() => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #syncing = false;
  #outOfDate = true;
  #open = false;
  /** While a syllable is being composed, nothing from the server may change the outline. */
  composing = false;

  constructor(userId: number, assessmentId: number | string) {
    this.#assessmentId = assessmentId;
    this.#prefix = `nonsul:notes:${userId}:${assessmentId}:`;
  }

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  contentOf = (questionId: number) => this.#entry(questionId).content;

  /** Why the last save failed, if it did. */
  problemOf = (questionId: number) => this.#problems.get(questionId);

  edit(questionId: number, change: Partial<NoteContent>) {
    const entry = this.#entry(questionId);
    entry.content = { ...entry.content, ...change };
    this.#changed(questionId);
    this.#syncIn(SAVE_DELAY_MS);
  }

  /** Keeps in step with the server until the returned function is called. */
  open(): () => void {
    const refresh = () => {
      this.#outOfDate ||= !document.hidden;
      void this.#sync();
    };
    const listening = new AbortController();
    for (const event of ['focus', 'online']) addEventListener(event, refresh, listening);
    document.addEventListener('visibilitychange', refresh, listening);
    this.#open = true;
    refresh();
    return () => {
      listening.abort();
      this.#open = false;
      void this.#sync();
    };
  }

  #entry(questionId: number): Entry {
    const entry = this.#entries.get(questionId) ?? this.#recover(questionId) ?? { content: EMPTY, base: EMPTY };
    this.#entries.set(questionId, entry);
    return entry;
  }

  #recover(questionId: number): Entry | undefined {
    try {
      const copy = localStorage.getItem(this.#prefix + questionId) ?? 'null';
      const entry: Entry | null = JSON.parse(copy);
      if (!entry || !isContent(entry.content) || !isContent(entry.base)) return undefined;
      this.#copies.set(questionId, copy);
      this.#syncIn(SAVE_DELAY_MS);
      return entry;
    } catch {
      return undefined;
    }
  }

  /** The device keeps only what the server lacks, which leaves nothing behind on a shared computer. */
  #changed(questionId: number) {
    const entry = this.#entry(questionId);
    const key = this.#prefix + questionId;
    try {
      if (isUnsaved(entry)) {
        const copy = JSON.stringify(entry);
        localStorage.setItem(key, copy);
        this.#copies.set(questionId, copy);
      } else if (localStorage.getItem(key) === this.#copies.get(questionId)) localStorage.removeItem(key);
    } catch {
      // Storage may be blocked or full; the server still gets the note.
    }
    for (const listener of this.#listeners) listener();
  }

  #syncIn(delay: number) {
    if (this.#open) this.#timer ??= setTimeout(() => void this.#sync(), delay);
  }

  async #sync() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#syncing) return;
    this.#syncing = true;
    if (this.#outOfDate) await this.#load();
    for (const [questionId, entry] of this.#entries) if (isUnsaved(entry)) await this.#save(questionId, entry);
    this.#syncing = false;
    if (this.#outOfDate || [...this.#entries.values()].some(isUnsaved))
      this.#syncIn(this.#outOfDate || this.#problems.size > 0 ? RETRY_DELAY_MS : SAVE_DELAY_MS);
  }

  async #load() {
    try {
      const { notes } = await api(
        'GET /assessments/:id/notes',
        { params: { id: this.#assessmentId } },
        { signal: AbortSignal.timeout(SAVE_TIMEOUT_MS) },
      );
      this.#outOfDate = false;
      for (const note of notes) this.#receive(note);
    } catch (error) {
      this.#outOfDate = !(error instanceof ApiError && (error.status === 403 || error.status === 404));
    }
  }

  async #save(questionId: number, entry: Entry) {
    // What got no reply is sent again before anything newer, so that it is never mistaken for another tab's writing.
    entry.sent ??= entry.content;
    const { sent } = entry;
    this.#changed(questionId);
    try {
      const saved = await api(
        'PUT /assessments/:id/notes/:question_id',
        { params: { id: this.#assessmentId, question_id: questionId }, body: { ...sent, version: entry.base.version } },
        { signal: AbortSignal.timeout(SAVE_TIMEOUT_MS) },
      );
      entry.base = { ...sent, version: saved.version };
      entry.sent = undefined;
      this.#problems.delete(questionId);
    } catch (error) {
      const refusal = error instanceof ApiError && error.status >= 400 && error.status < 500 ? error : undefined;
      if (refusal?.body.note) this.#receive(refusal.body.note as Note);
      else {
        if (refusal) entry.sent = undefined;
        this.#problems.set(questionId, refusal?.message ?? '연결되면 다시 저장합니다.');
      }
    }
    this.#changed(questionId);
  }

  #receive({ question_id, version, ...theirs }: Note) {
    const entry = this.#entry(question_id);
    if (version === entry.base.version) return;
    const base = entry.sent && sameContent(entry.sent, theirs) ? theirs : entry.base;
    const merged = mergeNotes(base, entry.content, theirs);
    if (this.composing && merged.outline !== entry.content.outline) {
      this.#outOfDate = true;
      return;
    }
    this.#entries.set(question_id, { content: merged, base: { ...theirs, version } });
    this.#problems.delete(question_id);
    this.#changed(question_id);
  }
}
