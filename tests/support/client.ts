// An HTTP client that keeps its cookies, as one browser would. Paths are relative to /api/v1.
export const PASSWORD = 'a-test-password';

/** `url` may be a function, for a server whose port changes when it restarts. */
export function createClient(url: string | (() => string)) {
  const cookies = new Map<string, string>();
  const origin = () => (typeof url === 'string' ? url : url());

  /** A string or bytes is sent as it is, anything else as JSON. */
  async function call(method: string, path: string, body?: unknown, headers = {}) {
    const raw = typeof body === 'string' || body instanceof Uint8Array;
    const reply = await fetch(`${origin()}/api/v1${path}`, {
      method,
      redirect: 'manual',
      body: raw ? body : JSON.stringify(body),
      headers: {
        cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    for (const cookie of reply.headers.getSetCookie()) {
      const [, name, value] = cookie.match(/^([^=]+)=([^;]*)/);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    const bytes = Buffer.from(await reply.arrayBuffer());
    const json = reply.headers.get('content-type')?.includes('json') ? JSON.parse(bytes.toString()) : null;
    const result = { status: reply.status, body: json };
    // Not enumerable, so that a test can compare status and body as a whole.
    return Object.defineProperties(result, { headers: { value: reply.headers }, bytes: { value: bytes } });
  }

  return {
    cookies,
    call,
    get: (path: string, headers?) => call('GET', path, undefined, headers),
    post: (path: string, body?, headers?) => call('POST', path, body, headers),
    upload: (path: string, file: string | Uint8Array, method = 'POST') =>
      call(method, path, file, { 'content-type': 'application/octet-stream' }),
    put: (path: string, body?) => call('PUT', path, body),
    patch: (path: string, body?) => call('PATCH', path, body),
    delete: (path: string) => call('DELETE', path),
  };
}

export type Client = ReturnType<typeof createClient>;

/** The body of a call that a test only makes to set things up. */
export async function must(pending: ReturnType<Client['call']>) {
  const { status, body } = await pending;
  if (status >= 300) throw new Error(`Set-up failed with ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** A client that carries its user's fields (`id`, `name`, `username`) as well. */
async function enter(url, path: string, username: string) {
  const client = createClient(url);
  return { ...(await must(client.post(path, { username, password: PASSWORD }))), ...client };
}

export const logIn = (url, username = 'admin') => enter(url, '/auth/login', username);

let registered = 0;

/** Registers a user and logs them in through their invite. */
export async function addUser(url, teacher: Client, fields = {}) {
  const number = `test-${++registered}`;
  const { id } = await must(teacher.post('/users', { name: '김학생', identity_number: number, ...fields }));
  const { code } = await must(teacher.post(`/users/${id}/invite`));
  return enter(url, `/auth/invites/${code}`, number);
}
