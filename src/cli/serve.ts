import type { Command } from 'commander';
import type { RunningServer } from '../server/start.ts';
import { runUntilStopped } from './until-stopped.ts';

interface ServeOptions {
  port?: string;
  host?: string;
  dataDir?: string;
  demo?: boolean;
  worker: boolean;
}

export function announce({ url, ctx, firstLogins, setupPath }: RunningServer): void {
  const address = ctx.config.publicUrl ?? url;
  console.log(`논술 첨삭실이 열렸습니다: ${address}`);
  if (setupPath) console.log(`처음 설정(한 번만 쓸 수 있습니다): ${address}${setupPath}`);
  if (firstLogins.length === 0) return;
  console.log('\n처음 시작하여 계정을 만들었습니다. 비밀번호는 다시 표시되지 않으니 적어 두세요.');
  for (const { label, username, password } of firstLogins) {
    console.log(`  ${label}  아이디: ${username}  비밀번호: ${password ?? '(NONSUL_ADMIN_PASSWORD의 값)'}`);
  }
  console.log(`로그인: ${address}/admin/login`);
}

async function serve(options: ServeOptions): Promise<void> {
  // Loaded here, so that the commands that need no database start quickly.
  const { readConfig } = await import('../server/platform/config.ts');
  const { startServer } = await import('../server/start.ts');
  const { startDemo } = await import('../server/start-demo.ts');
  const { env } = process;
  const config = readConfig({
    ...env,
    PORT: options.port ?? env.PORT,
    NONSUL_HOST: options.host ?? env.NONSUL_HOST,
    NONSUL_WORKER: options.worker ? env.NONSUL_WORKER : 'false',
    NONSUL_DATA_DIR: (options.demo ? undefined : options.dataDir) ?? env.NONSUL_DATA_DIR,
  });
  const server = await (options.demo ? startDemo(config, options.dataDir) : startServer(config));
  await runUntilStopped(server, () => {
    announce(server);
    if (!options.demo) return;
    console.log(
      `\n데모입니다. 학생과 답안은 모두 지어낸 것이며, ${server.ctx.config.dataDir} 폴더를 지우면 계정과 함께 새로 만듭니다.`,
    );
  });
}

export function registerServe(program: Command): void {
  program
    .command('serve')
    .description('웹 앱을 열고 채점 작업을 처리합니다')
    .option('--port <번호>', '포트 (기본 3000)')
    .option('--host <주소>', '연결을 받을 주소 (기본 127.0.0.1)')
    .option('--data-dir <폴더>', '내장 데이터베이스를 둘 폴더 (기본 ./data)')
    .option('--no-worker', '채점은 따로 실행한 nonsul worker에 맡깁니다 (DATABASE_URL 필요)')
    .option('--demo', '지어낸 학원의 데이터로 엽니다 (기본 폴더 ./data-demo)')
    .action(serve);
}
