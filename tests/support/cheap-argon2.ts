// What `@node-rs/argon2` resolves to in servers that run inside a test process: the same library at its lowest cost.
// The built command, which the cli, cluster and install tests run, hashes at full cost.
import { createRequire } from 'node:module';

const argon2 = createRequire(import.meta.url)('@node-rs/argon2');

export const hash = (password: string) => argon2.hash(password, { memoryCost: 8, timeCost: 1 });
export const { verify } = argon2;
