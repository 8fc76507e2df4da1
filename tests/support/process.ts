// The built `nonsul` command as a real process. Run `npm run build` first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { UNOPTIMISED_WASM } from './machine.ts';

const BIN = process.env.NONSUL_TEST_BIN ?? fileURLToPath(new URL('../../bin/nonsul.js', import.meta.url));

/** Tests run with this flag and pass it on. Benchmarks do not. */
const FLAGS = process.execArgv.filter((flag) => flag === UNOPTIMISED_WASM);

function launch(args: string[], env: object) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(NONSUL_|DATABASE_URL$|PORT$)/.test(name));
  const child = spawn(process.execPath, [...FLAGS, BIN, ...args], {
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

export const runNonsul = (args: string[], env = {}) => launch(args, env).ended;

/** Resolves once the command has printed `ready`, whose first group is its address if it has one. */
async function startNonsul(args: string[], env: object, ready: RegExp) {
  const { child, output, ended } = launch(args, env);
  const [, url] = await new Promise<string[]>((resolve, reject) => {
    child.stdout.on('data', () => {
      const match = output.stdout.match(ready);
      if (match) resolve(match);
    });
    ended.then(({ stderr }) => reject(new Error(`nonsul ${args[0]} ended: ${stderr}`)));
  });
  return {
    url,
    output,
    pid: child.pid,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

export const serveNonsul = (env: object, args: string[] = []) =>
  startNonsul(['serve', ...args], env, /(http:\/\/\S+)\n/);

export const startWorkerProcess = (env: object) => startNonsul(['worker'], env, /채점 작업을 기다립니다/);
