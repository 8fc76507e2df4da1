// A lean client for load: fetch would take more of the machine than the server under test.
import { Agent, request } from 'node:http';

export interface Reply {
  status: number;
  text: string;
}

export type Send = (method: string, path: string, body?: object) => Promise<Reply>;

const GIVE_UP_MS = 120_000;

/** One browser, on a connection of its own. A request that gets no reply has status 0. */
export function openBrowser(url: string) {
  const { hostname, port, origin } = new URL(url);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  let cookie = '';
  const send: Send = (method, path, body) =>
    new Promise((resolve) => {
      const isFile = body instanceof Uint8Array;
      const type = isFile ? 'application/octet-stream' : 'application/json';
      const headers = { cookie, origin, ...(body && { 'content-type': type }) };
      const options = { hostname, port, method, path: `/api/v1${path}`, headers, agent, timeout: GIVE_UP_MS };
      const sent = request(options, (reply) => {
        cookie = reply.headers['set-cookie']?.[0]?.split(';')[0] ?? cookie;
        const chunks: Buffer[] = [];
        reply.on('data', (chunk) => chunks.push(chunk));
        reply.on('end', () => resolve({ status: reply.statusCode ?? 0, text: Buffer.concat(chunks).toString() }));
      });
      sent.on('timeout', () => sent.destroy(new Error('timed out')));
      sent.on('error', (error: NodeJS.ErrnoException) => {
        // The server may close an idle connection just as it is reused. A browser then sends the request again.
        const wasClosedIdle = sent.reusedSocket && error.code === 'ECONNRESET';
        resolve(wasClosedIdle ? send(method, path, body) : { status: 0, text: error.message });
      });
      sent.end(isFile ? body : body && JSON.stringify(body));
    });

  /** The body of a reply that has to succeed. */
  async function must(...args: Parameters<Send>) {
    const { status, text } = await send(...args);
    if (status !== 200) throw new Error(`${args[0]} ${args[1]} gave ${status}: ${text}`);
    return JSON.parse(text);
  }
  return { send, must, close: () => agent.destroy() };
}

export type Browser = ReturnType<typeof openBrowser>;
