/** What this device holds of one answer, beyond what the server has confirmed. */
interface DeviceCopy {
  text: string;
  /** The server's version that `text` was written on. */
  version: number;
  /** Text that was sent and got no reply, so the server may or may not have it. */
  unconfirmed: string | null;
}

type KeyValueStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

const isCopy = (value: unknown): value is DeviceCopy & { writtenAt: number } =>
  typeof value === 'object' &&
  value !== null &&
  'text' in value &&
  typeof value.text === 'string' &&
  'version' in value;

/**
 * One user's unsent text for one piece of work, by question id. Each tab writes under a key of its own, so two tabs
 * never overwrite each other. Storage may be blocked or full, so nothing here throws.
 */
export class DeviceCopies {
  readonly #prefix: string;
  readonly #storage: () => KeyValueStorage;
  readonly #tab = Math.random().toString(36).slice(2);
  /** The entry that `claim` returned, as it was then. */
  readonly #claimed = new Map<number, { name: string; json: string }>();

  constructor(userId: number, work: string, storage: () => KeyValueStorage = () => localStorage) {
    this.#prefix = `nonsul:draft:${userId}:${work}`;
    this.#storage = storage;
  }

  /** The newest copy that any tab left, which stays until `write` takes its place. Older ones are set aside. */
  claim(questionId: number): DeviceCopy | null {
    const [newest, ...older] = this.#names(`${questionId}:tab:`)
      .flatMap((name) => {
        const copy = this.#get(name);
        return isCopy(copy) ? [{ name, copy }] : [];
      })
      .sort((a, b) => b.copy.writtenAt - a.copy.writtenAt);
    if (!newest) return null;
    for (const { name, copy } of older) {
      if (copy.text === newest.copy.text || this.setAside(questionId, copy.text)) this.#set(name, null);
    }
    this.#claimed.set(questionId, { name: newest.name, json: JSON.stringify(newest.copy) });
    return newest.copy;
  }

  /** Null removes this tab's copy. Returns whether the device took the change. */
  write(questionId: number, copy: DeviceCopy | null): boolean {
    if (!this.#set(`${questionId}:tab:${this.#tab}`, copy && { ...copy, writtenAt: Date.now() })) return false;
    const claimed = this.#claimed.get(questionId);
    if (claimed && JSON.stringify(this.#get(claimed.name)) === claimed.json) this.#set(claimed.name, null);
    this.#claimed.delete(questionId);
    return true;
  }

  readSetAside(questionId: number): string[] {
    const value = this.#get(`${questionId}:aside`);
    return Array.isArray(value) ? value.filter((text) => typeof text === 'string') : [];
  }

  /** Keeps a text that is no longer in the answer box. Returns whether the device took it. */
  setAside(questionId: number, text: string): boolean {
    return !text.trim() || this.#set(`${questionId}:aside`, [...new Set([text, ...this.readSetAside(questionId)])]);
  }

  dropSetAside(questionId: number, texts: readonly string[]) {
    const rest = this.readSetAside(questionId).filter((text) => !texts.includes(text));
    this.#set(`${questionId}:aside`, rest.length ? rest : null);
  }

  #names(start: string): string[] {
    try {
      const storage = this.#storage();
      return Array.from({ length: storage.length }, (_, place) => storage.key(place) ?? '')
        .filter((key) => key.startsWith(`${this.#prefix}:${start}`))
        .map((key) => key.slice(this.#prefix.length + 1));
    } catch {
      return [];
    }
  }

  #get(name: string): unknown {
    try {
      return JSON.parse(this.#storage().getItem(`${this.#prefix}:${name}`) ?? 'null');
    } catch {
      return null;
    }
  }

  #set(name: string, value: unknown): boolean {
    try {
      if (value === null) this.#storage().removeItem(`${this.#prefix}:${name}`);
      else this.#storage().setItem(`${this.#prefix}:${name}`, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}
