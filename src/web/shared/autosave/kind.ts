/** Whose work a value is, beside the user who typed it: `{ assessment: 3, question: 7 }`, say. */
export type WorkKey = Record<string, number>;

/** A value as the server holds it. Version 0 means that it holds none yet. */
export interface Stored<Value> {
  value: Value;
  version: number;
}

export interface Save<Value> extends Stored<Value> {
  /** What `version` held, for a server that merges but keeps no earlier versions. */
  base: Value;
  /** A value that gave way to another, for the server's history. */
  keep?: Value;
}

export type SaveReply<Value> =
  /** With `value` where the server merged the save with someone else's. */
  | { outcome: 'saved'; version: number; value?: Value }
  /** The server has moved on from the version that was sent. */
  | { outcome: 'stale'; stored: Stored<Value> }
  /** The work has ended. The server keeps the value, but apart from the work. */
  | { outcome: 'late' };

export type SaveRequest = Pick<RequestInit, 'signal' | 'keepalive'>;

/** How one kind of work is saved. It uses no component's state, since unsent work is sent from any page. */
export interface AutosaveKind<Key extends WorkKey, Value> {
  /** Part of the name under which the device keeps a copy. */
  name: string;
  /** Left out, the value stays on the device. A thrown `ApiError` counts as a refusal, or as no reply. */
  save?(key: Key, save: Save<Value>, request: SaveRequest): Promise<SaveReply<Value>>;
  /** Both sides' changes to `base`, or null where they overlap. Left out, any two changes overlap. */
  merge?(base: Value, mine: Value, theirs: Value): Value | null;
  /** By default, whether the two have the same JSON. */
  same?(a: Value, b: Value): boolean;
  /** Why the server would refuse the value, or null. */
  problem?(value: Value): string | null;
  /** For the notice about work that could not be sent from another page: what it is, where to open it, what it says. */
  describe?(key: Key, value: Value): { label: string; href: string; text: string };
}
