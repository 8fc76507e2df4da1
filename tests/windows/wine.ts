// A Windows PC under Wine, whose user has a Korean name, and whose "browser" notes the addresses that it is asked to open.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';

const USER = '김 원장';
const FOLDER = 'C:\\우리 학원\\논술 첨삭실';

export function createWindowsPc() {
  const root = mkdtempSync(join(tmpdir(), 'nonsul-windows-'));
  const drive = join(root, 'wine', 'drive_c');
  const env = {
    PATH: `${root}:${process.env.PATH}`,
    HOME: root,
    USER,
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: dirname(drive),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=;winemenubuilder.exe=d',
    NONSUL_JUDGE: 'rules',
  };
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { env, cwd: root, stdio: 'ignore' });
  const opened = join(root, 'opened');
  writeFileSync(opened, '');
  writeFileSync(join(root, 'xdg-open'), `#!/bin/sh\necho "$1" >> '${opened}'\n`, { mode: 0o755 });

  run('wine', 'wineboot', '-i');
  run('wine', 'winecfg', '-v', 'win10');
  // Wine 8 lacks a library of Windows 10 that argon2 and sharp load.
  writeFileSync(join(root, 'b.def'), 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n');
  run(
    'ld',
    '-m',
    'i386pep',
    '--shared',
    '-e',
    '0',
    'b.def',
    '-o',
    join(drive, 'windows/system32/bcryptprimitives.dll'),
  );

  const folder = join(drive, '우리 학원', '논술 첨삭실');
  const dataFolder = join(drive, 'users', USER, 'AppData', 'Local', 'nonsul', 'data');
  const started = [];

  /** Its output goes to a file: Node refuses Wine's pipes. */
  function start(...command: string[]) {
    const log = join(root, `${started.length}.log`);
    const output = openSync(log, 'a');
    const child = spawn('wine', command, { env, cwd: drive, detached: true, stdio: ['ignore', output, output] });
    closeSync(output);
    const ended = once(child, 'exit');
    const program = {
      ended,
      hasEnded: () => child.exitCode !== null || child.signalCode !== null,
      output: () => readFileSync(log, 'utf8'),
      kill() {
        if (!program.hasEnded()) process.kill(-child.pid, 'SIGKILL');
        return ended;
      },
    };
    started.push(program);
    return program;
  }

  return {
    folder,
    drive,
    dataFolder,
    openedPages: () => readFileSync(opened, 'utf8').split('\n').filter(Boolean),

    /** What every program printed, and the end of the server's log. */
    logs() {
      const file = join(dataFolder, 'nonsul.log');
      const logged = existsSync(file) ? readFileSync(file, 'utf8').slice(-4000) : '';
      return [...started.map((program) => program.output()), logged].join('\n');
    },

    unpack(zip: string) {
      for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), bytes);
      }
    },

    /** Runs a file of the unpacked folder, from another folder. */
    doubleClick: (name: string) => start('cmd', '/c', `${FOLDER}\\${name}`),

    /** Runs a script inside the unpacked package with the zip's own Node, and gives what it printed. */
    async runScript(source: string) {
      writeFileSync(join(folder, 'app', 'script.mjs'), source);
      const program = start(`${FOLDER}\\app\\node.exe`, `${FOLDER}\\app\\script.mjs`);
      await program.ended;
      return program.output();
    },

    async remove() {
      await Promise.all(started.map((program) => program.kill()));
      run('wineserver', '-w');
      rmSync(root, { recursive: true, force: true });
    },
  };
}
