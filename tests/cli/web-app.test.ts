import { expect, test } from 'vitest';
import { appForThisFile } from '../support/app.ts';

const app = appForThisFile();

test('any page gets the shell, whose script is cached for good and gzipped for browsers that accept it', async () => {
  const shell = await fetch(`${app.url}/student/assessments`);
  expect(shell.headers.get('cache-control')).toBe('no-cache');
  const [script] = (await shell.text()).match(/\/assets\/[^"]+\.js/);
  const get = (encoding) => fetch(app.url + script, { headers: { 'accept-encoding': encoding } });
  const [zipped, plain] = [await get('br, gzip'), await get('identity')];
  expect([zipped, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null]);
  expect(zipped.headers.get('content-type')).toContain('javascript');
  expect(zipped.headers.get('cache-control')).toContain('immutable');
  expect(await zipped.text()).toBe(await plain.text());
  expect((await fetch(`${app.url}/assets/gone.js`)).status).toBe(404);
  expect((await fetch(app.url)).status).toBe(200);
});
