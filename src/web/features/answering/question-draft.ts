import { normalizeText } from '../../../korean/normalize.ts';
import { limitProblem } from './answer-limit.ts';
import type { DeviceCopies } from './device-copies.ts';

interface StoredDraft {
  content: string;
  version: number;
}

export type SaveResult =
  | { kind: 'saved'; version: number }
  /** The server has moved on from the version that was sent. */
  | { kind: 'stale'; stored: StoredDraft }
  /** The attempt has been submitted. */
  | { kind: 'closed' }
  /** The time is up. A teacher may yet give more. */
  | { kind: 'expired' }
  /** No reply came. */
  | { kind: 'offline' }
  | { kind: 'refused'; message: string };

export interface DraftToSave extends StoredDraft {
  /** Another text, for the history. */
  keep?: string;
}

export type SaveDraft = (questionId: number, draft: DraftToSave) => Promise<SaveResult>;

/** From the most pressing to the least. `device` is for text that has no server to go to. */
export const SAVE_STATUSES = ['conflict', 'failed', 'offline', 'saving', 'device', 'saved', 'untouched'] as const;
export type SaveStatus = (typeof SAVE_STATUSES)[number];

export type ConflictChoice = 'mine' | 'theirs' | 'both';

export interface DraftView {
  text: string;
  status: SaveStatus;
  /** Why the text cannot be saved. */
  problem: string | null;
  /** The text that another tab or device saved, until the writer chooses. */
  conflict: string | null;
  /** Texts that gave way to another and have not reached the server's history. */
  setAside: readonly string[];
  /** Rises when the text changes other than by typing: the only time that an editor may rewrite its box. */
  rewrites: number;
}

interface DraftSurroundings {
  device: DeviceCopies;
  /** Null keeps the text on the device alone. */
  save: SaveDraft | null;
  onChange: () => void;
  onClosed: () => void;
}

const sameText = (a: string, b: string | null) => b !== null && normalizeText(a) === normalizeText(b);

/** One question's text, between the editor, the device and the server. `DraftStore` decides when it is saved. */
export class QuestionDraft {
  readonly #questionId: number;
  readonly #around: DraftSurroundings;
  #text: string;
  #stored: StoredDraft;
  #unconfirmed: string | null = null;
  #conflict: StoredDraft | null = null;
  #failure: Extract<SaveResult, { kind: 'offline' | 'refused' | 'expired' }> | null = null;
  #saving: Promise<void> | null = null;
  #setAside: string[];
  #rewrites = 0;
  #onDevice = true;
  #closed = false;

  constructor(questionId: number, stored: StoredDraft, around: DraftSurroundings) {
    this.#questionId = questionId;
    this.#around = around;
    this.#stored = stored;
    this.#text = stored.content;
    const copy = around.device.claim(questionId);
    this.#setAside = around.device.readSetAside(questionId);
    if (!copy) return;
    if (sameText(copy.text, stored.content)) {
      around.device.write(questionId, null);
      return;
    }
    this.#text = copy.text;
    if (copy.version !== stored.version && !sameText(stored.content, copy.unconfirmed)) {
      this.#conflict = stored;
      this.#stored = { content: '', version: copy.version };
    }
  }

  get view(): DraftView {
    return {
      text: this.#text,
      status: this.#status,
      problem: limitProblem(this.#text) ?? this.#problem,
      conflict: this.#conflict?.content ?? null,
      setAside: this.#setAside,
      rewrites: this.#rewrites,
    };
  }

  get needsSave(): boolean {
    if (!this.#around.save || this.#closed || this.#conflict) return false;
    if (this.#unconfirmed !== null) return true;
    return (this.#differs || this.#toKeep !== undefined) && !limitProblem(this.#text);
  }

  get worthRetrying(): boolean {
    return this.needsSave && this.#failure?.kind !== 'expired';
  }

  edit(text: string) {
    if (text === this.#text) return;
    this.#text = text;
    this.#changed();
  }

  /** Sends the text, after any save that is on its way. Resolves when the server has answered or has failed to. */
  async save(): Promise<void> {
    while (this.#saving) await this.#saving;
    const { save } = this.#around;
    // A tab that opened since may have claimed this one's copy.
    if (!this.#closed && this.#differs) this.#copyToDevice();
    if (!save || !this.needsSave) return;
    const repeatsLostSave = this.#unconfirmed !== null;
    this.#saving = this.#send(save);
    await this.#saving;
    if ((repeatsLostSave || this.#toKeep !== undefined) && !this.#failure) await this.save();
  }

  resolveConflict(choice: ConflictChoice) {
    const theirs = this.#conflict;
    if (!theirs) return;
    const mine = this.#text;
    const [kept, dropped] = {
      mine: [mine, theirs.content],
      theirs: [theirs.content, mine],
      both: [[theirs.content, mine].filter(Boolean).join('\n\n'), ''],
    }[choice];
    this.#conflict = null;
    this.#stored = theirs;
    this.#rewrite(kept ?? mine, dropped ?? '');
  }

  /** Brings back an earlier text. The present one goes to the history. */
  restore(text: string) {
    if (text !== this.#text) this.#rewrite(text, this.#text);
  }

  /** Stops saving for good. With `forget`, the text has been submitted and leaves the device. */
  close(forget: boolean) {
    this.#closed = true;
    if (!forget) return;
    this.#around.device.write(this.#questionId, null);
    this.#around.device.dropSetAside(this.#questionId, this.#setAside);
  }

  #rewrite(text: string, dropped: string) {
    if (dropped.trim()) this.#setAside = [...new Set([dropped, ...this.#setAside])];
    this.#around.device.setAside(this.#questionId, dropped);
    this.#text = text;
    this.#rewrites += 1;
    this.#changed();
  }

  /** The oldest text set aside that the server would take. */
  get #toKeep() {
    return this.#setAside.findLast((text) => !limitProblem(text));
  }

  get #differs() {
    return this.#text !== this.#stored.content;
  }

  get #problem(): string | null {
    if (this.#failure?.kind === 'refused' && this.needsSave) return this.#failure.message;
    const nowhereElse = !this.#around.save || this.#failure !== null;
    return !this.#onDevice && nowhereElse ? '이 기기에 글을 보관할 수 없습니다. 이 화면을 닫지 마세요.' : null;
  }

  get #status(): SaveStatus {
    if (this.#conflict) return 'conflict';
    if (!this.#differs && this.#unconfirmed === null) return this.#stored.version ? 'saved' : 'untouched';
    if (!this.#around.save) return this.#onDevice ? 'device' : 'failed';
    if (limitProblem(this.#text) || (this.#failure && this.#failure.kind !== 'offline')) return 'failed';
    return this.#failure ? 'offline' : 'saving';
  }

  // A save that got no reply is repeated before any newer text. If the server did take it, the refusal holds that
  // very text, which tells our own write from another device's.
  async #send(save: SaveDraft) {
    const content = this.#unconfirmed ?? this.#text;
    this.#unconfirmed = content;
    this.#copyToDevice();
    const keep = this.#toKeep;
    const result = await save(this.#questionId, { content, version: this.#stored.version, keep });
    this.#saving = null;
    if (this.#closed) return;
    this.#failure = result.kind === 'offline' || result.kind === 'refused' || result.kind === 'expired' ? result : null;
    if (result.kind !== 'offline') this.#unconfirmed = null;
    if (result.kind === 'saved') this.#stored = { content, version: result.version };
    if (result.kind === 'saved' && keep !== undefined) {
      this.#setAside = this.#setAside.filter((text) => text !== keep);
      this.#around.device.dropSetAside(this.#questionId, [keep]);
    }
    if (result.kind === 'stale') {
      const ours = [content, this.#text].find((text) => sameText(text, result.stored.content));
      if (ours === undefined) this.#conflict = result.stored;
      else this.#stored = { content: ours, version: result.stored.version };
    }
    if (result.kind === 'closed') this.#around.onClosed();
    this.#changed();
  }

  #changed() {
    this.#copyToDevice();
    this.#around.onChange();
  }

  // Text that the server has is not left behind on what may be a shared computer.
  #copyToDevice() {
    const atRisk = this.#differs || this.#unconfirmed !== null || this.#conflict !== null;
    const copy = { text: this.#text, version: this.#stored.version, unconfirmed: this.#unconfirmed };
    this.#onDevice = this.#around.device.write(this.#questionId, atRisk ? copy : null) || !atRisk;
  }
}
