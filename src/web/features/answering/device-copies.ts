/** What this device holds of one answer, beyond what the server has confirmed. */
export interface DeviceCopy {
  text: string;
  /** The server's version that `text` was written on. */
  version: number;
  /** Text that was sent and got no reply, so the server may or may not have it. */
  unconfirmed: string | null;
}

type KeyValueStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

const isCopy = (value: unknown): value is DeviceCopy =>
  typeof value === 'object' &&
  value !== null &&
  'text' in value &&
  typeof value.text === 'string' &&
  'version' in value;

/** One user's unsent text for one piece of work, by question id. Storage may be blocked or full, so nothing here throws. */
export class DeviceCopies {
  readonly #prefix: string;
  readonly #storage: () => KeyValueStorage;

  constructor(userId: number, work: string, storage: () => KeyValueStorage = () => localStorage) {
    this.#prefix = `nonsul:draft:${userId}:${work}`;
    this.#storage = storage;
  }

  read(questionId: number): DeviceCopy | null {
    const value = this.#get(`${questionId}`);
    return isCopy(value) ? value : null;
  }

  /** Null removes the copy. Returns whether the device took the change. */
  write(questionId: number, copy: DeviceCopy | null): boolean {
    return this.#set(`${questionId}`, copy);
  }

  readSetAside(questionId: number): string[] {
    const value = this.#get(`${questionId}:aside`);
    return Array.isArray(value) ? value.filter((text) => typeof text === 'string') : [];
  }

  writeSetAside(questionId: number, texts: readonly string[]) {
    this.#set(`${questionId}:aside`, texts.length ? texts : null);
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
