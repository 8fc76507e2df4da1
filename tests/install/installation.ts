// A new user's machine: an empty home, and a folder to install into.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { vi } from 'vitest';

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
    // Links will do for building, but npm packs a bundled dependency only from real files.
    const { bundleDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
    await mkdir(join(repository, 'node_modules'));
    for (const name of await readdir('node_modules')) {
      const [from, to] = [resolve('node_modules', name), join(repository, 'node_modules', name)];
      await (bundleDependencies.includes(name) ? cp(from, to, { recursive: true }) : symlink(from, to));
    }
    const printed = await run(repository, 'npm', ['pack']);
    return join(repository, printed.trim().split('\n').at(-1));
  },
  git: async (repository: string) => `git+${pathToFileURL(repository)}`,
};

/** No other setting of ours, and none of this clone's programs on the path. */
function newUserEnvironment(home: string) {
  const path = process.env.PATH.split(delimiter).filter((entry) => !entry.includes('node_modules'));
  return { HOME: home, PATH: path.join(delimiter), NONSUL_JUDGE: 'rules' };
}

/** A tarball goes into a project's folder. A git URL is installed globally, which is the harder case. */
export async function createInstallation() {
  const root = await mkdtemp(join(tmpdir(), 'nonsul-install-'));
  const [repository, folder, home, prefix] = ['repository', 'academy', 'home', 'global'].map((name) =>
    join(root, name),
  );
  const env = newUserEnvironment(home);
  let isGlobal: boolean;
  let stopServer = async () => {};
  const command = () => join(isGlobal ? join(prefix, 'bin') : join(folder, 'node_modules', '.bin'), 'nonsul');

  return {
    folder,
    packageFolder: () => join(isGlobal ? join(prefix, 'lib') : folder, 'node_modules', 'nonsul'),

    /** Gives npm's warnings. */
    async install(source: keyof typeof SOURCES) {
      isGlobal = source === 'git';
      await commitWorkingTree(repository);
      const spec = await SOURCES[source](repository);
      for (const made of [folder, home, join(prefix, 'lib')]) await mkdir(made, { recursive: true });
      const place = isGlobal ? ['--global', `--prefix=${prefix}`] : [`--prefix=${folder}`];
      // The real home holds npm's registry settings and cache.
      const { NODE_ENV, ...outer } = process.env;
      const options = { cwd: folder, env: { ...outer, PATH: env.PATH }, maxBuffer: 2 ** 26 };
      const { stderr } = await promisify(execFile)(
        'npm',
        ['install', ...place, '--no-audit', '--prefer-offline', spec],
        options,
      );
      await rm(repository, { recursive: true });
      return stderr;
    },

    nonsul: (...args: string[]) => run(folder, command(), args, env),

    /** Resolves once the logins are printed. */
    async serve() {
      const child = spawn(command(), ['serve', '--port', '0'], { cwd: folder, env });
      const output = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr']) {
        child[stream].setEncoding('utf8').on('data', (text) => {
          output[stream] += text;
        });
      }
      const closed = once(child, 'close');
      stopServer = async () => {
        child.kill();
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
