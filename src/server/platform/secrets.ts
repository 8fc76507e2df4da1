// Keys that an owner pastes into the settings page are stored encrypted, under a secret that the database never holds.
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../contract/errors.ts';

/** `secret` is NONSUL_SECRET, which processes that share a database but no data folder must all be given. */
interface SecretSource {
  dataDir: string;
  secret?: string | undefined;
}

export const UNSEAL_FAILED =
  '저장된 키를 이 서버의 비밀값으로 열 수 없습니다. 백업을 다른 곳에 복원했다면 키를 다시 입력해주세요. 서버가 여러 대라면 모두 같은 NONSUL_SECRET을 써야 합니다.';

const CIPHER = 'aes-256-gcm';
const TAG = { authTagLength: 16 };
const secretFile = ({ dataDir }: SecretSource) => join(dataDir, 'secret.key');

async function cipherKey(source: SecretSource): Promise<Buffer> {
  const secret = source.secret ?? (await readFile(secretFile(source), 'utf8')).trim();
  if (!secret) throw Object.assign(new Error('The secret file is empty.'), { code: 'EMPTY' });
  return Buffer.from(hkdfSync('sha256', secret, '', 'nonsul stored keys', 32));
}

async function createSecretFile(source: SecretSource): Promise<void> {
  await mkdir(source.dataDir, { recursive: true });
  const options = { flag: 'wx', mode: 0o600, flush: true };
  await writeFile(secretFile(source), `${randomBytes(32).toString('hex')}\n`, options).catch((error) => {
    if (error.code !== 'EEXIST') throw error;
  });
}

/** Encrypts a text for storing. Without NONSUL_SECRET, the first call writes a secret into the data folder. */
export async function seal(source: SecretSource, text: string): Promise<string> {
  let key: Buffer;
  try {
    if (!source.secret) await createSecretFile(source);
    key = await cipherKey(source);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const advice = '데이터 폴더의 권한과 남은 공간을 확인하거나 NONSUL_SECRET을 지정해주세요.';
    throw new UserError(`키를 암호화할 비밀값 파일(secret.key)을 쓸 수 없습니다(${code}). ${advice}`, { cause });
  }
  const iv = randomBytes(12);
  const cipher = createCipheriv(CIPHER, key, iv, TAG);
  const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  return [iv, cipher.getAuthTag(), body].map((part) => part.toString('base64url')).join('.');
}

/** Undefined where this process has another secret or none, as after a restore elsewhere: tell `UNSEAL_FAILED`. */
export async function unseal(source: SecretSource, sealed: string): Promise<string | undefined> {
  const [iv, tag, body] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
  if (!iv || !tag || !body) return undefined;
  try {
    const decipher = createDecipheriv(CIPHER, await cipherKey(source), iv, TAG).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8');
  } catch {
    return undefined;
  }
}
