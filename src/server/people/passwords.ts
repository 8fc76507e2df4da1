import { randomInt } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { normalizeText } from '../../korean/normalize.ts';

/** Argon2id at the library's defaults. Normalised as requests are, since a password may also come from a setting. */
export const hashPassword = (password: string) => hash(normalizeText(password));

/** With no hash it does the same work, so the time taken does not tell which usernames exist. */
export async function isRightPassword(password: string, passwordHash: string | null | undefined): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password);
  await hashPassword(password);
  return false;
}

/** No capitals, and none of 0, o, 1, l and i, which are confused when copied by hand. */
const TYPEABLE = 'abcdefghjkmnpqrstuvwxyz23456789';

/** Three groups of four, such as `k7mp-x3ra-9wdt`: about 59 bits. */
export function generatePassword(): string {
  const group = () => Array.from({ length: 4 }, () => TYPEABLE.charAt(randomInt(TYPEABLE.length))).join('');
  return Array.from({ length: 3 }, group).join('-');
}
