// The repository's Caddyfile in front of a real server. For `localhost` Caddy signs the certificate itself, so all is
// tried but getting one from a public authority.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Agent, fetch } from 'undici';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { startServer } from '../../src/server/start.ts';
import { PASSWORD } from '../support/client.ts';

const folder = mkdtempSync(join(tmpdir(), 'nonsul-https-'));
let site: string;
let plainPort: number;
let server: Awaited<ReturnType<typeof startServer>>;
let caddy: ReturnType<typeof spawn>;
let dispatcher: Agent;

async function freePorts(count: number) {
  const probes = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(probes.map((probe) => once(probe, 'listening')));
  const ports = probes.map((probe) => (probe.address() as AddressInfo).port);
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')));
  return ports;
}

beforeAll(async () => {
  const [port, securePort, httpPort] = await freePorts(3);
  [site, plainPort] = [`https://localhost:${securePort}`, httpPort];
  const settings = {
    NONSUL_PUBLIC_URL: site,
    NONSUL_TRUST_PROXY: '1',
    NONSUL_ADMIN_PASSWORD: PASSWORD,
    NONSUL_JUDGE: 'rules',
  };
  server = await startServer(readConfig({ ...settings, PORT: String(port), NONSUL_DATA_DIR: join(folder, 'data') }));

  const options = `admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port ${httpPort}\nhttps_port ${securePort}`;
  writeFileSync(join(folder, 'Caddyfile'), `{\n${options}\n}\nimport ${resolve('Caddyfile')}\n`);
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    NONSUL_DOMAIN: 'localhost',
    NONSUL_UPSTREAM: `127.0.0.1:${port}`,
  };
  caddy = spawn('caddy', ['run'], { cwd: folder, env, stdio: 'ignore' });
  await once(caddy, 'spawn');
  await vi.waitFor(
    async () => {
      const ca = readFileSync(join(folder, '.local/share/caddy/pki/authorities/local/root.crt'));
      dispatcher = new Agent({ connect: { ca, family: 4 } });
      await fetch(`${site}/api/v1/health`, { dispatcher });
    },
    { timeout: 30_000, interval: 200 },
  );
});
afterAll(async () => {
  await dispatcher?.destroy();
  if (caddy?.kill('SIGKILL')) await once(caddy, 'exit');
  await server?.close();
  rmSync(folder, { recursive: true, force: true });
});

test('plain HTTP leads to HTTPS, where pages ask to stay', async () => {
  const plain = await fetch(`http://localhost:${plainPort}/login`, { dispatcher, redirect: 'manual' });
  expect(plain.headers.get('location')).toMatch(/^https:\/\/localhost\b.*\/login$/);
  expect((await fetch(`${site}/login`, { dispatcher })).headers.get('strict-transport-security')).toContain('max-age');
});

test('a login gets a Secure cookie, invites carry the domain, and a large upload arrives whole', async () => {
  let cookie = '';
  const send = (method: string, path: string, body?) => {
    const isFile = body instanceof Buffer;
    const headers = { cookie, origin: site, 'content-type': `application/${isFile ? 'octet-stream' : 'json'}` };
    return fetch(`${site}/api/v1${path}`, { dispatcher, method, headers, body: isFile ? body : JSON.stringify(body) });
  };
  const post = async (path: string, body?) => (await send('POST', path, body)).json();

  const [session] = (
    await send('POST', '/auth/login', { username: 'admin', password: PASSWORD })
  ).headers.getSetCookie();
  expect(session).toContain('Secure');
  [cookie] = session.split(';');
  const { id } = await post('/users', { name: '김민지', identity_number: '1' });
  expect((await post(`/users/${id}/invite`)).url).toContain(`${site}/invite/`);
  const { upload } = await post('/backup-uploads');
  expect((await send('PUT', `/backup-uploads/${upload}?offset=0`, Buffer.alloc(8e6))).status).toBe(204);
});
