// `npm run portable [-- FILE]`: a zip for 64-bit Windows with Node inside, made on any system from the built `dist/`.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { type Zippable, zipSync } from 'fflate';
import { packagePath, VERSION } from '../../src/server/platform/package.ts';
import { fetchWindowsNode } from './windows-node.ts';

/** What the teacher sees, and the file here that it is made from. */
const FOR_TEACHER = {
  '논술 첨삭실.cmd': 'launcher.cmd',
  '읽어 보세요.txt': 'readme.txt',
  '도구/비밀번호 재설정.cmd': 'reset-password.cmd',
  '도구/데이터 폴더 열기.cmd': 'data-folder.cmd',
};

const PACKAGE_FILES = ['package.json', 'package-lock.json', 'bin', 'dist', 'migrations', 'assets'];

/** Explorer unpacks file by file, and slowly. */
const NEVER_RUN = /\.(map|[cm]?ts)$|^node_modules\/\.bin\/|onnxruntime-node\/bin\/napi-v3\/(?!win32\/x64\/)/;

function installForWindows(app: string): void {
  for (const name of PACKAGE_FILES) cpSync(packagePath(name), join(app, name), { recursive: true });
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this as `npm run portable`.');
  const options = ['--omit=dev', '--ignore-scripts', '--os=win32', '--cpu=x64', '--no-audit', '--prefer-offline'];
  execFileSync(process.execPath, [npm, 'ci', `--prefix=${app}`, '--loglevel=error', ...options], { stdio: 'inherit' });
}

function filesOf(app: string): Zippable {
  const names = readdirSync(app, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll(sep, '/'));
  const kept = names.filter((name) => !NEVER_RUN.test(name) && statSync(join(app, name)).isFile());
  return Object.fromEntries(kept.map((name) => [`app/${name}`, readFileSync(join(app, name))]));
}

const withCrLf = (source: string) =>
  Buffer.from(readFileSync(packagePath('scripts', 'portable', source), 'utf8').replaceAll('\n', '\r\n'));

if (!existsSync(packagePath('dist', 'web'))) throw new Error('Run `npm run build` first.');
const output = resolve(process.argv[2] ?? `nonsul-${VERSION}-windows.zip`);
const scratch = mkdtempSync(join(tmpdir(), 'nonsul-portable-'));
try {
  const app = join(scratch, 'app');
  installForWindows(app);
  const node = await fetchWindowsNode(scratch);
  const zip = zipSync(
    {
      ...Object.fromEntries(Object.entries(FOR_TEACHER).map(([name, source]) => [name, withCrLf(source)])),
      ...filesOf(app),
      'app/node.exe': node.program,
      'app/NODE-LICENSE.txt': node.licence,
    },
    { level: 1 },
  );
  writeFileSync(output, zip);
  console.log(`${output} (${Math.round(zip.length / 1e6)} MB)`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
