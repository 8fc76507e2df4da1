import { readFileSync } from 'node:fs';

/** The text of a file in `assets/samples`. */
export const sample = (path: string) => readFileSync(new URL(`../../assets/samples/${path}`, import.meta.url), 'utf8');
