import { API_BASE, EXPECTED_USER_HEADER, UPLOAD_TYPE } from '../../contract/api.ts';
import type { CallKey, Calls, Parsed, Raw } from '../../contract/calls.ts';
import { ApiError } from './errors.ts';

// The route table is imported for its types alone, which keeps Zod out of the browser's script.

type Needed<Key extends CallKey, Name extends 'params' | 'body'> =
  Raw<Key, Name> extends undefined ? unknown : Record<Name, Raw<Key, Name>>;

type Upload<Key extends CallKey> = Calls[Key] extends { upload: object } ? { file: Blob } : unknown;

type Input<Key extends CallKey> = Needed<Key, 'params'> &
  Needed<Key, 'body'> &
  Upload<Key> & { query?: Raw<Key, 'query'> };

export type Reply<Key extends CallKey> = Parsed<Key, 'reply'>;
export type StudentReply<Key extends CallKey> = Calls[Key] extends { access: 'user' }
  ? Parsed<Key, 'studentReply'>
  : Reply<Key>;

export type CallArguments<Key extends CallKey, Options> =
  Record<never, never> extends Input<Key>
    ? [input?: Input<Key>, options?: Options]
    : [input: Input<Key>, options?: Options];

type FetchOptions = Pick<RequestInit, 'signal' | 'keepalive'>;

interface LooseInput {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  file?: Blob;
}

const sessionLostListeners = new Set<() => void>();

/** Tells of a 401 from a call that needed a session. Returns the way to stop listening. */
export function onSessionLost(listener: () => void): () => void {
  sessionLostListeners.add(listener);
  return () => sessionLostListeners.delete(listener);
}

let identityHeaders: Record<string, string> = {};

/** From now on calls are made as this user or not at all, whoever logs in from another tab. */
export function actAs(userId: number | undefined) {
  identityHeaders = userId === undefined ? {} : { [EXPECTED_USER_HEADER]: String(userId) };
}

export function urlOf(key: CallKey, { params = {}, query = {} }: LooseInput = {}): string {
  const path = key
    .replace(/^\w+ /, '')
    .replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(params[name])));
  const given = Object.entries(query).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `${API_BASE}${path}${search && `?${search}`}`;
}

export async function send(key: CallKey, input: unknown, options: FetchOptions = {}): Promise<unknown> {
  const { body, file, ...address } = (input ?? {}) as LooseInput;
  let response: Response;
  let text: string;
  try {
    response = await fetch(urlOf(key, address), {
      ...options,
      method: key.slice(0, key.indexOf(' ')),
      headers: {
        ...identityHeaders,
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(file && { 'content-type': UPLOAD_TYPE }),
      },
      ...(file && { body: file }),
      ...(body !== undefined && { body: JSON.stringify(body) }),
    });
    text = await response.text();
  } catch {
    throw new ApiError(0);
  }
  const reply = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
  if (response.ok) return reply;
  if (response.status === 401 && !key.includes(' /auth/login')) for (const listener of sessionLostListeners) listener();
  throw new ApiError(response.status, reply);
}

/** Makes a call, typed with the reply that staff and visitors get. Throws `ApiError`. */
export function api<Key extends CallKey>(key: Key, ...[input, options]: CallArguments<Key, FetchOptions>) {
  return send(key, input, options) as Promise<Reply<Key>>;
}

/** The same, typed with the reply that a student gets. */
export function studentApi<Key extends CallKey>(key: Key, ...[input, options]: CallArguments<Key, FetchOptions>) {
  return send(key, input, options) as Promise<StudentReply<Key>>;
}
