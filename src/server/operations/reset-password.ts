import { generatePassword, hashPassword } from '../people/passwords.ts';
import { setPassword } from '../people/set-password.ts';
import type { Config } from '../platform/config.ts';
import { reachAcademy } from './reach/academy.ts';
import { askToSetPassword } from './reach/requests.ts';

/** For someone who is locked out and sits at the server. It works whether or not the server is running. */
export async function resetPassword(config: Config, typedUsername: string) {
  const password = generatePassword();
  const username = typedUsername.normalize().trim().toLowerCase();
  const login = { username, passwordHash: await hashPassword(password) };
  await reachAcademy(
    config,
    (db) => setPassword(db, login),
    () => askToSetPassword(config.dataDir, login),
  );
  return { username, password };
}
