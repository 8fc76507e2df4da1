import type { Stored, WorkKey } from './kind.ts';

/** What the device holds of one value, beyond what the server has confirmed. */
export interface DeviceCopy<Value> {
  value: Value;
  /** What `value` was written on. */
  base: Stored<Value>;
  /** Sent with no reply, so the server may or may not have it. */
  unconfirmed?: Value;
  /** Values that gave way to another and have not reached the server's history. */
  setAside: readonly Value[];
}

export interface CopyPlace<Value> {
  /** The copies left by earlier visits and other tabs, newest first. The next `write` takes their place. */
  claim(): DeviceCopy<Value>[];
  /** Null removes the copy. Returns whether the device took the change. */
  write(copy: DeviceCopy<Value> | null): boolean;
}

export interface CopyOwner {
  userId: number;
  kind: string;
  key: WorkKey;
}

export interface FoundCopy<Value = unknown> extends DeviceCopy<Value>, CopyOwner {
  /** Its name in storage, and what is stored there. */
  name: string;
  json: string;
  writtenAt: number;
}

export type DeviceStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

const prefixOf = (userId: number) => `nonsul:unsent:${userId}:`;

export const workName = ({ userId, kind, key }: CopyOwner) =>
  `${prefixOf(userId)}${kind}:${Object.entries(key).sort().join(':')}/`;

/** Local storage, which may be blocked or full: nothing here throws. */
export class DeviceCopies {
  readonly #storage: () => DeviceStorage;

  constructor(storage: () => DeviceStorage = () => localStorage) {
    this.#storage = storage;
  }

  /** Everything that one user has left on this device, newest first. */
  allOf = (userId: number) => this.#find<unknown>(prefixOf(userId));

  /** A page's place for one value. Each has a name of its own, so two tabs never overwrite each other. */
  placeFor<Value>(owner: CopyOwner): CopyPlace<Value> {
    const name = workName(owner) + Math.random().toString(36).slice(2);
    let claimed: FoundCopy<Value>[] = [];
    return {
      claim: () => {
        claimed = this.#find(workName(owner));
        return claimed;
      },
      write: (copy) => {
        if (!this.#set(name, copy && JSON.stringify({ ...copy, ...owner, writtenAt: Date.now() }))) return false;
        for (const earlier of claimed.splice(0)) this.remove(earlier);
        return true;
      },
    };
  }

  /** The place of a copy that is sent from another page. It gives way if the page that wrote it is still writing. */
  placeOf<Value>(found: FoundCopy<Value>): CopyPlace<Value> {
    const { name, userId, kind, key, writtenAt } = found;
    let json: string | null = found.json;
    return {
      claim: () => [found],
      write: (copy) => {
        if (this.#get(name) !== json) return true;
        json = copy && JSON.stringify({ ...copy, userId, kind, key, writtenAt });
        return this.#set(name, json);
      },
    };
  }

  /** Unless it has been written again since it was found. */
  remove({ name, json }: Pick<FoundCopy, 'name' | 'json'>) {
    if (this.#get(name) === json) this.#set(name, null);
  }

  #find<Value>(prefix: string): FoundCopy<Value>[] {
    try {
      const storage = this.#storage();
      return Array.from({ length: storage.length }, (_, place) => storage.key(place) ?? '')
        .filter((name) => name.startsWith(prefix))
        .flatMap((name) => this.#read<Value>(name))
        .sort((a, b) => b.writtenAt - a.writtenAt);
    } catch {
      return [];
    }
  }

  #read<Value>(name: string): FoundCopy<Value>[] {
    try {
      const json = this.#get(name) ?? '';
      const copy = JSON.parse(json);
      return copy.base && Array.isArray(copy.setAside) ? [{ ...copy, name, json }] : [];
    } catch {
      return [];
    }
  }

  #get(name: string): string | null {
    try {
      return this.#storage().getItem(name);
    } catch {
      return null;
    }
  }

  #set(name: string, json: string | null): boolean {
    try {
      if (json === null) this.#storage().removeItem(name);
      else this.#storage().setItem(name, json);
      return true;
    } catch {
      return false;
    }
  }
}

export const deviceCopies = new DeviceCopies();
