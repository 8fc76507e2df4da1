// npm's `prepare` step: builds the package after `npm ci`, and when it is packed or installed from a git URL.
//
// For a global install from git, npm means to fetch the development dependencies into its temporary clone, but passes
// its own `--global` on. That fetches nothing, and leaves a link to the clone where the package should be unpacked.
// Both are put right here. `bundleDependencies` in package.json is the other half: it makes npm unpack this package
// before the dependencies, which would otherwise be written through that link and lost.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { env, platform } = process;
const npm = (...args) => execFileSync(process.execPath, [env.npm_execpath, ...args], { stdio: 'inherit' });

const here = realpathSync('.');
const isGlobalFromGit = env.npm_config_global === 'true' && basename(here).startsWith('git-clone');

const inClone = isGlobalFromGit ? ['--global=false', `--prefix=${here}`] : [];

if (isGlobalFromGit) {
  // This runs twice, and the first time the link is still in use.
  if (env._PACOTE_NO_PREPARE_) process.exit(0);
  const installed = join(
    env.npm_config_global_prefix,
    platform === 'win32' ? '' : 'lib',
    'node_modules',
    env.npm_package_name,
  );
  if (existsSync(installed) && realpathSync(installed) === here) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
  npm('ci', ...inClone, '--include=dev', '--ignore-scripts', '--no-audit');
}
npm('run', 'build', ...inClone);
