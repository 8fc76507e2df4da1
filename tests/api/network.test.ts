// 127.0.0.2 stands for the academy's network: a server that listens on 127.0.0.1 alone refuses it.
import { expect, test } from 'vitest';
import { appForThisFile } from '../support/app.ts';
import { must } from '../support/client.ts';
import { pretendNetworks } from '../support/network.ts';

const app = appForThisFile();

const port = () => new URL(app.url).port;
const switchTo = (open: boolean, address?: string) => app.teacher.put('/settings/network', { open, address });
const isReachable = () =>
  fetch(`http://127.0.0.2:${port()}/api/v1/health`).then(
    async (reply) => (await reply.json()).status === 'ok',
    () => false,
  );

let invited = 0;
async function inviteUrl() {
  const { id } = await must(app.teacher.post('/users', { name: '이서연', identity_number: `${++invited}` }));
  return (await must(app.teacher.post(`/users/${id}/invite`))).url;
}

// macOS has no second loopback address.
test.skipIf(process.platform === 'darwin')('the switch acts at once, and outlasts a restart', async () => {
  expect(await must(app.teacher.get('/settings/network'))).toMatchObject({ switchable: true, open: false, url: null });
  expect(await isReachable()).toBe(false);
  await Promise.all([must(switchTo(true)), must(switchTo(true))]);
  expect(await isReachable()).toBe(true);
  await app.restart();
  expect(await isReachable()).toBe(true);

  expect(await must(switchTo(false))).toMatchObject({ open: false, url: null });
  await expect.poll(isReachable).toBe(false);
  expect((await app.teacher.get('/health')).status).toBe(200);
});

test("invites carry the academy's address, or the one that the owner picks, and never a virtual adapter's", async () => {
  pretendNetworks({ 'vEthernet (WSL)': '198.51.100.1', 이더넷: '192.0.2.7', 'Wi-Fi': '203.0.113.9' });
  expect((await must(switchTo(true))).url).toBe(`http://192.0.2.7:${port()}`);
  expect(await inviteUrl()).toContain(`http://192.0.2.7:${port()}/invite/`);
  await must(switchTo(true, '203.0.113.9'));
  expect(await inviteUrl()).toContain(`http://203.0.113.9:${port()}/invite/`);
  expect((await switchTo(true, '203.0.113.10')).status).toBe(422);

  await must(switchTo(false));
  expect(await inviteUrl()).toContain(`${app.url}/invite/`);
});

test('a public address in the settings takes the place of the switch', async () => {
  await must(switchTo(true));
  await app.restart({ NONSUL_PUBLIC_URL: 'https://nonsul.example' });
  expect(await isReachable()).toBe(false);
  expect(await must(app.teacher.get('/settings/network'))).toMatchObject({
    switchable: false,
    url: 'https://nonsul.example',
  });
  expect((await switchTo(true)).status).toBe(409);
  expect(await inviteUrl()).toContain('https://nonsul.example/invite/');
});
