import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Lends the address of the bare routes, which run in a process of their own on the database that `env` names. */
export async function withBareServer<Value>(env: object, use: (url: string) => Promise<Value>): Promise<Value> {
  const bare = fork(new URL('./bare-route.ts', import.meta.url), { env: { ...process.env, ...env } });
  const ended = once(bare, 'exit');
  try {
    const [url] = await Promise.race([
      once(bare, 'message'),
      ended.then(() => Promise.reject(new Error('The bare route did not start.'))),
    ]);
    return await use(url);
  } finally {
    bare.kill();
    await ended;
  }
}
