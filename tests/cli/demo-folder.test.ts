// The demo's folder is an embedded database whatever the settings say.
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { startDemo } from '../../src/server/start-demo.ts';
import { TEST_SETTINGS } from '../support/app.ts';
import { logIn, must } from '../support/client.ts';

const itemsOf = async (client, path) => (await must(client.get(path))).items;

describe("the demo's folder", () => {
  async function setUp() {
    const root = await mkdtemp(join(tmpdir(), 'nonsul-demo-'));
    onTestFinished(() => rm(root, { recursive: true, force: true }));
    const real = join(root, 'real');
    // Nothing is at this socket, so a start that used it would fail.
    const DATABASE_URL = `postgres:///real?host=${root}`;
    return {
      real,
      other: join(root, 'other'),
      config: readConfig({ ...TEST_SETTINGS, NONSUL_DATA_DIR: real, DATABASE_URL }),
    };
  }

  test('is filled once, apart from the real data', async () => {
    const { real, other, config } = await setUp();
    for (const usernames of [['admin', 'student'], []]) {
      const server = await startDemo(config, other);
      try {
        expect(server.firstLogins.map(({ username }) => username)).toEqual(usernames);
        expect(await itemsOf(await logIn(server.url), '/assessments')).toHaveLength(5);
      } finally {
        await server.close();
      }
    }
    expect(existsSync(real)).toBe(false);
  });

  test('is never the real one, nor one that holds another database', async () => {
    const { real, other, config } = await setUp();
    await mkdir(join(other, 'database'), { recursive: true });
    for (const folder of [real, other])
      await expect(startDemo(config, folder)).rejects.toThrow('실제 학원의 데이터 폴더');
    expect([existsSync(real), await readdir(other)]).toEqual([false, ['database']]);
  });
});
