import { Agent, fetch as undiciFetch } from 'undici';

/** Node's own `fetch` gives up after five minutes, which a model on a small machine exceeds. The caller sets the time. */
const patient = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** A redirect would carry the key and the essay to an address that nobody configured. */
export const fetchDirectly = ((input: string, init: object) =>
  undiciFetch(input, { ...init, redirect: 'manual', dispatcher: patient })) as unknown as typeof fetch;
