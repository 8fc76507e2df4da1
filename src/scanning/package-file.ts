import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The libraries are handed their WebAssembly, since left to themselves some would fetch it from a CDN. */
export const packageFile = (specifier: string) =>
  new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(specifier))).buffer;
