// `nonsul open`, which the portable build's launcher runs: `serve` for someone who does not use a terminal.
import { spawn } from 'node:child_process';
import { createWriteStream, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { announce } from './serve.ts';
import { runUntilStopped } from './until-stopped.ts';

const LONGEST_LOG_BYTES = 5e6;

/** Outside the program's folder, so that upgrading is unpacking the next one. */
function usersDataFolder({ LOCALAPPDATA, XDG_DATA_HOME }: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'nonsul', 'data');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'nonsul', 'data');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'nonsul', 'data');
}

/** The address is printed too, so a machine with no browser loses nothing. */
function openBrowser(url: string): void {
  const opener = process.platform === 'darwin' ? 'open' : 'xdg-open';
  const [command, ...args] = process.platform === 'win32' ? (['cmd', '/c', 'start', '', url] as const) : [opener, url];
  spawn(command, args, { stdio: 'ignore', detached: true, windowsHide: true })
    .on('error', () => {})
    .unref();
}

/** A click in a Windows console holds up whoever writes to it, and with the server that would be the whole exam. */
function logToFile(file: string): void {
  const isLong = (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LONGEST_LOG_BYTES;
  const log = createWriteStream(file, { flags: isLong ? 'w' : 'a', mode: 0o600 }).on('error', () => {});
  process.stderr.write = log.write.bind(log) as typeof process.stderr.write;
}

async function open(options: { port?: string; dataDir?: string }): Promise<void> {
  const { env } = process;
  const dataDir = options.dataDir ?? (env.NONSUL_DATA_DIR || usersDataFolder(env));
  const settingsFile = join(dataDir, 'settings.txt');
  if (existsSync(settingsFile)) process.loadEnvFile(settingsFile);
  console.log('논술 첨삭실을 여는 중입니다. 처음에는 1분쯤 걸릴 수 있습니다.');

  const { readConfig } = await import('../server/platform/config.ts');
  const { launch } = await import('../server/launcher.ts');
  const port = options.port ?? env.PORT;
  const config = readConfig({ ...env, PORT: port, NONSUL_DATA_DIR: dataDir });
  const { page, server } = await launch(config, !port);
  openBrowser(page);
  if (!server) return console.log(`이미 켜져 있는 논술 첨삭실을 엽니다: ${page}`);

  await runUntilStopped(server, () => {
    logToFile(join(config.dataDir, 'nonsul.log'));
    announce(server);
    console.log(`\n데이터 폴더: ${config.dataDir}`);
    console.log('이 창을 닫으면 논술 첨삭실이 꺼집니다. 쓰는 동안에는 닫지 말고 최소화해 두세요.');
  });
}

export function registerOpen(program: Command): void {
  program
    .command('open')
    .description('사용자 폴더의 데이터로 웹 앱을 열고 브라우저를 띄웁니다. 이미 켜져 있으면 브라우저만 띄웁니다')
    .option('--port <번호>', '포트 (기본 3000부터 비어 있는 첫 포트)')
    .option('--data-dir <폴더>', '데이터를 둘 폴더 (Windows의 기본은 %LOCALAPPDATA%\\nonsul\\data)')
    .action(open);
}
