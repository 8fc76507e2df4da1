// A new user's machine: an empty home with the reader's model in its cache, and a folder to install into.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, realpath, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { vi } from 'vitest';
import { MODEL } from '../../src/server/marking/reader/model.ts';
import { modelDir } from '../support/machine.ts';

const run = async (cwd: string, command: string, args: string[], env = process.env) =>
  (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;

/** The working tree as a repository of its own, so that a checkout in any state is installed as it stands. */
async function commitWorkingTree(repository: string) {
  const listed = await run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of listed.split('\0').filter(existsSync)) await cp(file, join(repository, file));
  const git = (...args: string[]) =>
    run(repository, 'git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args]);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--message', 'The working tree');
}

/** What follows `npm install`, for each way of getting the package. */
const SOURCES = {
  async tarball(repository: string) {
    await symlink(resolve('node_modules'), join(repository, 'node_modules'));
    const printed = await run(repository, 'npm', ['pack']);
    return join(repository, printed.trim().split('\n').at(-1));
  },
  git: async (repository: string) => `git+${pathToFileURL(repository)}`,
};

/** No setting of ours, and none of this clone's programs on the path. */
async function newUserEnvironment(home: string) {
  if (!modelDir) throw new Error('Run nonsul fetch-model, and set NONSUL_TEST_MODEL_DIR to its folder.');
  const cache = join(home, process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  const folder = join(cache, 'nonsul', `reader-${MODEL.revision.slice(0, 8)}`);
  await mkdir(folder, { recursive: true });
  for (const { name } of MODEL.files) await symlink(resolve(modelDir, name), join(folder, name));
  const path = process.env.PATH.split(delimiter).filter((entry) => !entry.includes('node_modules'));
  return { HOME: home, PATH: path.join(delimiter) };
}

export async function createInstallation() {
  const root = await mkdtemp(join(tmpdir(), 'nonsul-install-'));
  const [repository, folder, home] = ['repository', 'academy', 'home'].map((name) => join(root, name));
  let env: NodeJS.ProcessEnv;
  let stopServer = async () => {};
  // Without these, npx would look in the registry for a package that the install failed to leave.
  const NPX = ['--no', '--offline', '--', 'nonsul'];

  return {
    folder,

    async install(source: keyof typeof SOURCES) {
      env = await newUserEnvironment(home);
      await commitWorkingTree(repository);
      const spec = await SOURCES[source](repository);
      await mkdir(folder);
      const project = (await run(folder, 'npm', ['prefix'])).trim();
      if (project !== (await realpath(folder))) throw new Error(`npm would install into the project at ${project}.`);
      // The real home holds npm's registry settings and cache.
      const { NODE_ENV, ...outer } = process.env;
      await run(folder, 'npm', ['install', '--no-audit', '--prefer-offline', spec], { ...outer, PATH: env.PATH });
      await rm(repository, { recursive: true });
    },

    nonsul: (...args: string[]) => run(folder, 'npx', [...NPX, ...args], env),

    /** Resolves once the logins are printed. */
    async serve() {
      // A group of its own, so that a signal reaches the server behind npx, as Ctrl+C does.
      const child = spawn('npx', [...NPX, 'serve', '--port', '0'], { cwd: folder, env, detached: true });
      const output = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr']) {
        child[stream].setEncoding('utf8').on('data', (text) => {
          output[stream] += text;
        });
      }
      const closed = once(child, 'close');
      stopServer = async () => {
        if (child.exitCode === null) process.kill(-child.pid, 'SIGTERM');
        await closed;
      };
      await vi.waitUntil(() => output.stdout.includes('/admin/login') || child.exitCode !== null, 180_000);
      if (child.exitCode !== null) throw new Error(`nonsul serve ended: ${output.stderr}`);
      return { url: output.stdout.match(/http:\/\/\S+/)[0], output };
    },

    async remove() {
      await stopServer();
      await rm(root, { recursive: true, force: true });
    },
  };
}
