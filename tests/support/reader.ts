// The real reader model, and the samples' readings that were recorded from it.
import { createHash } from 'node:crypto';
import { readReaderSettings } from '../../src/server/marking/reader/index.ts';
import { packagePath } from '../../src/server/platform/package.ts';
import { modelDir } from './machine.ts';

export const testReaderSettings = () => readReaderSettings({ ...process.env, NONSUL_MODEL_DIR: modelDir });

/** Each sample answer's leanings, from a read-out that was fitted without its question. bench/reader/fit.ts writes it. */
export const RECORDED_LEANINGS = packagePath('tests', 'fixtures', 'reader-leanings.json');

export const keyOf = (probe) => createHash('sha256').update(JSON.stringify(probe)).digest('hex').slice(0, 16);
