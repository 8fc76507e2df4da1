import { resolve } from 'node:path';
import * as z from 'zod';
import { newPassword } from '../../contract/calls/users.ts';
import { LIMITS } from '../../contract/limits.ts';
import { readJudgeSettings } from './judge-settings.ts';
import { packagePath } from './package.ts';
import { type Environment, settingsReader } from './settings-reader.ts';
import { readSocialSettings } from './social-settings.ts';

export function readConfig(env: Environment) {
  const setting = settingsReader(env);
  const host = setting.text('NONSUL_HOST');
  const publicUrl = setting.webAddress('NONSUL_PUBLIC_URL');
  const trustedProxies = setting.integer('NONSUL_TRUST_PROXY', 0, 10) ?? 0;
  return {
    host: host ?? '127.0.0.1',
    /** Whether the owner may open the server to the local network on screen: not where a setting has decided that. */
    hasNetworkSwitch: !host && !publicUrl && trustedProxies === 0,
    port: setting.integer('PORT', 0, 65_535) ?? 3000,
    dataDir: resolve(setting.text('NONSUL_DATA_DIR') ?? 'data'),
    databaseUrl: setting.read('DATABASE_URL', z.string().regex(/^postgres(ql)?:\/\//), 'postgres://로 시작하는 주소'),
    backups: {
      daily: setting.flag('NONSUL_DAILY_BACKUP') ?? true,
      beforeUpgrade: setting.flag('NONSUL_UPGRADE_BACKUP') ?? true,
      /** Unset, `backups` in the data folder. */
      folder: setting.text('NONSUL_BACKUP_DIR'),
      keep: setting.integer('NONSUL_BACKUP_KEEP', 1, 1000) ?? 7,
    },
    /** The address that people type. Unset, each request's own address is used. */
    publicUrl,
    /** How many reverse proxies stand in front, whose forwarded headers are believed. */
    trustedProxies,
    adminPassword: setting.read(
      'NONSUL_ADMIN_PASSWORD',
      newPassword,
      `${LIMITS.passwordMinCharacters}자 이상의 비밀번호`,
    ),
    /** Encrypts the keys entered on the settings page. Unset, a file in the data folder does. */
    secret: setting.read('NONSUL_SECRET', z.string().min(32), '32자 이상의 글자'),
    social: readSocialSettings(setting),
    samples: setting.flag('NONSUL_SAMPLES') ?? true,
    /** Whether a server marks as well. */
    runsWorker: setting.flag('NONSUL_WORKER') ?? true,
    judging: readJudgeSettings(env),
    logLevel: setting.choice('NONSUL_LOG_LEVEL', ['silent', 'error', 'warn', 'info', 'debug']) ?? 'warn',
    webDir: packagePath('dist', 'web'),
  };
}

export type Config = ReturnType<typeof readConfig>;
