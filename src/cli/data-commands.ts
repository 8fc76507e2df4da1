// The commands that work on an academy's data. Each loads its code late, so that other commands start quickly.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { RESTORE_STEPS } from '../contract/restoring.ts';

interface DataOptions {
  dataDir?: string;
  replace?: boolean;
}

async function prepare({ dataDir }: DataOptions) {
  // Ending by `exit` lets unfinished files be removed.
  process
    .on('SIGINT', () => process.exit(130))
    .on('SIGTERM', () => process.exit(143))
    .on('SIGHUP', () => process.exit(129));
  const { readConfig } = await import('../server/platform/config.ts');
  return readConfig({ ...process.env, NONSUL_DATA_DIR: dataDir ?? process.env.NONSUL_DATA_DIR });
}

/** A terminal redraws one line. A log gets a line every ten seconds, so a quick run prints none. */
function progress(label: string) {
  const { stderr } = process;
  let shownAt = Date.now();
  return (share: number) => {
    if (Date.now() - shownAt < (stderr.isTTY ? 100 : 10_000)) return;
    shownAt = Date.now();
    const line = `${label}: ${Math.floor(100 * share)}%`;
    // The cursor goes back to the start, so that what is printed next covers it.
    stderr.write(stderr.isTTY ? `\x1b[K${line}\r` : `${line}\n`);
  };
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return /[/\\]$/.test(path);
  }
}

async function backup(target = '.', options: DataOptions): Promise<void> {
  const config = await prepare(options);
  const { backUp } = await import('../server/operations/backup/back-up.ts');
  const { nameForNow } = await import('../server/operations/backup/names.ts');
  const { placeOf } = await import('../server/operations/reach/academy.ts');
  const file = resolve(isFolder(target) ? join(target, nameForNow('nonsul')) : target);
  await backUp(config, file, progress('백업 중'));
  console.log(`${placeOf(config)}를 백업했습니다(${(statSync(file).size / 1e6).toFixed(1)}MB): ${file}`);
}

async function restore(file: string, options: DataOptions): Promise<void> {
  const config = await prepare(options);
  const { restore } = await import('../server/operations/backup/restore.ts');
  const { placeOf } = await import('../server/operations/reach/academy.ts');
  const { createdAt, safetyFile, skipped } = await restore(config, file, {
    replace: options.replace,
    progressOf: (step) => progress(RESTORE_STEPS[step]),
  });
  console.log(`${createdAt.toLocaleString('ko-KR')}의 백업을 ${placeOf(config)}에 복원했습니다.`);
  if (safetyFile) console.log(`그 전의 데이터는 여기에 백업해 두었습니다: ${safetyFile}`);
  if (skipped.length > 0) console.log(`nonsul이 만들지 않은 테이블은 복원하지 않았습니다: ${JSON.stringify(skipped)}`);
}

async function resetPassword(typed: string, options: DataOptions): Promise<void> {
  const config = await prepare(options);
  const { resetPassword } = await import('../server/operations/reset-password.ts');
  const { username, password } = await resetPassword(config, typed);
  console.log('비밀번호를 새로 만들고 모든 기기에서 로그아웃했습니다. 다시 표시되지 않으니 적어 두세요.');
  console.log(`  아이디: ${username}  비밀번호: ${password}`);
}

export function registerDataCommands(program: Command): void {
  const command = (usage: string, description: string) =>
    program
      .command(usage)
      .description(description)
      .option(
        '--data-dir <폴더>',
        '내장 데이터베이스의 폴더 (기본 ./data, DATABASE_URL이 있으면 그 데이터베이스를 씁니다)',
      );

  command('backup [파일]', '학원의 모든 데이터를 파일 하나에 백업합니다. 서버가 켜져 있어도 됩니다').action(backup);
  command('restore <파일>', '백업 파일에서 학원을 복원합니다. 서버를 먼저 멈춰야 합니다')
    .option('--replace', '이미 있는 학원 데이터를 따로 백업해 둔 뒤 바꿉니다')
    .action(restore);
  command('reset-password <아이디>', '새 비밀번호를 만들어 보여 줍니다. 서버가 켜져 있어도 됩니다').action(
    resetPassword,
  );
}
