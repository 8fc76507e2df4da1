import type { CopyPlace, DeviceCopy } from './device-copies.ts';
import type { AutosaveKind, Stored, WorkKey } from './kind.ts';
import { type SaveFailure, sendSave } from './send-save.ts';

const PAUSE_MS = 1000;
const LONGEST_WAIT_MS = 5000;
export const RETRY_MS = 3000;

/** From the most pressing to the least. `device` is for a value that has no server to go to. */
const SAVE_STATUSES = ['conflict', 'failed', 'offline', 'saving', 'late', 'device', 'saved', 'untouched'] as const;
export type SaveStatus = (typeof SAVE_STATUSES)[number];

export const mostPressing = (statuses: readonly SaveStatus[]) =>
  SAVE_STATUSES.find((status) => statuses.includes(status)) ?? 'untouched';

/** Whether leaving now would leave a value short of where it is meant to be kept. */
export const isUnsent = (status: SaveStatus) => SAVE_STATUSES.indexOf(status) <= SAVE_STATUSES.indexOf('saving');

export interface AutosaveView<Value> {
  value: Value;
  /** The server's version that `value` is written on. */
  version: number;
  status: SaveStatus;
  /** Why the value cannot be saved. */
  problem: string | null;
  /** A change made elsewhere that overlaps this one. Nothing is sent until `resolve`. */
  conflict: { base: Value; theirs: Value } | null;
  /** Values that gave way to another and have not reached the server's history. */
  setAside: readonly Value[];
  /** Rises when the value changes other than by `edit`: the only time that an editor may rewrite its box. */
  rewrites: number;
  /** Rises when a change made elsewhere is taken in. */
  arrivals: number;
}

/** One value between an editor, the device and the server: on the device at once, on the server when typing pauses. */
export class Autosave<Value, Key extends WorkKey = WorkKey> {
  readonly #kind: AutosaveKind<Key, Value>;
  readonly #key: Key;
  readonly #place: CopyPlace<Value>;
  readonly #listeners = new Set<() => void>();
  #value: Value;
  #base: Stored<Value>;
  #unconfirmed: Value | undefined;
  #deliveredLate: Value | undefined;
  #setAside: readonly Value[] = [];
  #conflict: Stored<Value> | null = null;
  #failure: SaveFailure | null = null;
  #onDevice = true;
  #rewrites = 0;
  #arrivals = 0;
  #view: AutosaveView<Value> | null = null;
  #line: Promise<unknown> = Promise.resolve();
  #requests = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitingSince: number | null = null;
  #running = false;
  /** Near a deadline every change is sent at once. */
  hurrying = false;
  /** While a syllable is being composed, nothing from elsewhere may change the value. */
  composing = false;

  /** Only reads the device, so it is safe to make while rendering. */
  constructor(kind: AutosaveKind<Key, Value>, key: Key, stored: Stored<Value>, place: CopyPlace<Value>) {
    this.#kind = kind;
    this.#key = key;
    this.#place = place;
    const [newest, ...older] = place.claim();
    this.#value = newest ? newest.value : stored.value;
    this.#base = newest?.base ?? stored;
    this.#unconfirmed = newest?.unconfirmed;
    this.#setAside = newest?.setAside ?? [];
    for (const copy of older) this.#joinOtherTab(copy);
    if (stored.version > this.#base.version) this.#rebase(stored);
    this.#arrivals = 0;
  }

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  getView = (): AutosaveView<Value> => {
    this.#view ??= {
      value: this.#value,
      version: this.#base.version,
      status: this.#status,
      problem: this.#problem,
      conflict: this.#conflict && { base: this.#base.value, theirs: this.#conflict.value },
      setAside: this.#setAside,
      rewrites: this.#rewrites,
      arrivals: this.#arrivals,
    };
    return this.#view;
  };

  /** Sends what the device held, and retries failed saves. The function returned makes one last try. */
  start(): () => void {
    this.#running = true;
    void this.flush();
    return () => {
      this.#running = false;
      void this.flush();
    };
  }

  edit(value: Value) {
    if (value === this.#value) return;
    this.#value = value;
    this.#changed();
    this.#waitingSince ??= performance.now();
    this.#flushIn(this.hurrying ? 0 : Math.min(PAUSE_MS, this.#waitingSince + LONGEST_WAIT_MS - performance.now()));
  }

  /** Puts another value in the editor. The present one goes to the history. */
  replace(value: Value) {
    this.#putAside(this.#value);
    this.#rewrite(value);
    this.#changed();
    void this.flush();
  }

  /** Takes in what the server is now known to hold, merged with any unsent change. An older version is ignored. */
  receive(stored: Stored<Value>) {
    if (this.#requests > 0 || stored.version <= (this.#conflict ?? this.#base).version) return;
    this.#rebase(stored);
    this.#changed();
    if (this.#needsSave) void this.flush();
  }

  /** Ends a conflict with `value`. The side that lost, if one did, goes to the history. */
  resolve(value: Value, loser?: Value) {
    if (!this.#conflict) return;
    this.#base = this.#conflict;
    this.#conflict = null;
    this.#rewrite(value);
    if (loser !== undefined) this.#putAside(loser);
    this.#changed();
    void this.flush();
  }

  /** Starts again from `stored`, as after a submit. Whatever was unsent is dropped, from the device too. */
  reset(stored: Stored<Value>) {
    this.#base = stored;
    this.#unconfirmed = this.#deliveredLate = undefined;
    this.#conflict = this.#failure = null;
    this.#setAside = [];
    this.#rewrite(stored.value);
    this.#changed();
  }

  /** Runs a request after any save that is on its way, and holds back the next save until it has ended. */
  inTurn<Result>(request: () => Promise<Result>): Promise<Result> {
    // Started at once where it can be, since a page that is closing gets no later turn.
    const started = this.#requests++ === 0 ? request() : this.#line.then(request);
    const result = started.finally(() => this.#requests--);
    this.#line = result.catch(() => {});
    return result;
  }

  /** Saves now. Says whether nothing is left unsent, and never rejects. */
  flush = async (): Promise<boolean> => {
    clearTimeout(this.#timer);
    this.#waitingSince = null;
    // Shows other tabs that this one is still at work, and brings the copy back if one of them has claimed it.
    this.#copyToDevice();
    if (this.#needsSave || this.#requests > 0) await this.inTurn(() => this.#send());
    const unsent = isUnsent(this.#status);
    const typedMeanwhile = this.#waitingSince !== null;
    if (this.#running && !typedMeanwhile && (unsent || this.#needsSave)) this.#flushIn(RETRY_MS);
    return !unsent;
  };

  // A save that got no reply is repeated before any newer value. If the server did take it, its reply holds that very
  // value, which tells our own write from another device's.
  async #send(): Promise<void> {
    if (!this.#needsSave) return;
    const repeats = this.#unconfirmed !== undefined;
    const value = this.#unconfirmed ?? this.#value;
    const { version, value: base } = this.#base;
    const keep = this.#toKeep;
    this.#unconfirmed = value;
    this.#copyToDevice();
    const reply = await sendSave(this.#kind, this.#key, { value, version, base, keep });
    const wasReset = this.#unconfirmed === undefined;
    if (wasReset) return;

    this.#failure = reply.outcome === 'no reply' || reply.outcome === 'refused' ? reply : null;
    if (reply.outcome === 'stale') this.#rebase(reply.stored);
    if (reply.outcome === 'saved') {
      this.#deliveredLate = undefined;
      this.#base = { value, version: Math.min(version, reply.version) };
      this.#rebase({ value: reply.value ?? value, version: reply.version });
    }
    if (reply.outcome === 'late') this.#deliveredLate = value;
    if (reply.outcome === 'saved' || reply.outcome === 'late') {
      this.#setAside = this.#setAside.filter((kept) => kept !== keep);
    }
    if (reply.outcome !== 'no reply') this.#unconfirmed = undefined;
    this.#changed();
    const rebased = reply.outcome === 'stale' && this.#base.version !== version;
    const hasMore = reply.outcome !== 'stale' && (repeats || this.#toKeep !== undefined);
    if (!this.#failure && (rebased || hasMore)) await this.#send();
  }

  /** Moves this page's change onto a version saved elsewhere. */
  #rebase(theirs: Stored<Value>) {
    const isOwnSave = this.#unconfirmed !== undefined && this.#same(this.#unconfirmed, theirs.value);
    // A server that was restored from a backup has lost writing, rather than deleted it.
    const wentBack = theirs.version < this.#base.version;
    const merged = isOwnSave || wentBack ? this.#value : this.#merge(this.#base.value, this.#value, theirs.value);
    this.#unconfirmed = undefined;
    this.#conflict = merged === null ? theirs : null;
    if (merged === null) return;
    if (!this.#same(merged, this.#value)) {
      if (this.composing) return;
      this.#rewrite(merged);
      this.#arrivals += 1;
    }
    this.#base = theirs;
  }

  #joinOtherTab({ value, base, setAside }: DeviceCopy<Value>) {
    const merged = base.version === this.#base.version ? this.#merge(base.value, this.#value, value) : null;
    if (merged !== null) this.#value = merged;
    const others = merged === null ? [value, ...setAside] : setAside;
    for (const other of others) if (!this.#same(other, this.#value)) this.#putAside(other);
  }

  #merge(base: Value, mine: Value, theirs: Value): Value | null {
    if (this.#same(mine, theirs) || this.#same(base, theirs)) return mine;
    return this.#same(base, mine) ? theirs : (this.#kind.merge?.(base, mine, theirs) ?? null);
  }

  #same(a: Value, b: Value) {
    return a === b || (this.#kind.same?.(a, b) ?? JSON.stringify(a) === JSON.stringify(b));
  }

  #rewrite(value: Value) {
    this.#value = value;
    this.#rewrites += 1;
  }

  #putAside(value: Value) {
    if (value !== '' && !this.#setAside.some((kept) => this.#same(kept, value))) {
      this.#setAside = [value, ...this.#setAside];
    }
  }

  /** The oldest value set aside that the server would take. */
  get #toKeep() {
    return this.#setAside.findLast((value) => !this.#kind.problem?.(value));
  }

  get #isLate() {
    return this.#deliveredLate !== undefined && this.#same(this.#deliveredLate, this.#value);
  }

  get #isAhead() {
    return this.#unconfirmed !== undefined || (!this.#same(this.#value, this.#base.value) && !this.#isLate);
  }

  get #needsSave() {
    if (!this.#kind.save || this.#conflict) return false;
    if (this.#unconfirmed !== undefined) return true;
    return (this.#isAhead || this.#toKeep !== undefined) && !this.#kind.problem?.(this.#value);
  }

  get #status(): SaveStatus {
    if (this.#conflict) return 'conflict';
    if (!this.#isAhead) {
      if (!this.#same(this.#value, this.#base.value)) return 'late';
      return this.#base.version ? 'saved' : 'untouched';
    }
    if (!this.#kind.save) return this.#onDevice ? 'device' : 'failed';
    if (this.#kind.problem?.(this.#value) || this.#failure?.outcome === 'refused') return 'failed';
    return this.#failure ? 'offline' : 'saving';
  }

  get #problem(): string | null {
    const refusal = this.#needsSave ? this.#failure?.message : null;
    const isNowhere = !this.#onDevice && (!this.#kind.save || this.#failure !== null);
    const warning = isNowhere ? '이 기기에 글을 보관할 수 없습니다. 이 화면을 닫지 마세요.' : null;
    return this.#kind.problem?.(this.#value) ?? warning ?? refusal ?? null;
  }

  #flushIn(delay: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.flush, delay);
  }

  #changed() {
    this.#copyToDevice();
    this.#view = null;
    for (const listener of this.#listeners) listener();
  }

  // What the server has is not left behind on what may be a shared computer.
  #copyToDevice() {
    const atRisk = this.#isAhead || this.#conflict !== null || this.#setAside.length > 0;
    const copy = { value: this.#value, base: this.#base, unconfirmed: this.#unconfirmed, setAside: this.#setAside };
    this.#onDevice = this.#place.write(atRisk ? copy : null) || !atRisk;
  }
}
