import { createHash, randomBytes } from 'node:crypto';

export const randomToken = () => randomBytes(24).toString('base64url');

/** A fast hash is enough for a random token, which cannot be guessed as a password can. */
export const sha256 = (text: string) => createHash('sha256').update(text).digest('base64url');
