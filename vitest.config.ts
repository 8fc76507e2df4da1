import type {} from 'vitest';
import { defineConfig } from 'vitest/config';
import { chromiumPath, modelDir, postgresUrl } from './tests/support/machine.ts';

declare module 'vitest' {
  interface ProvidedContext {
    database?: 'embedded' | 'postgres';
    missing?: string;
  }
}

interface ProjectOptions {
  database?: 'embedded' | 'postgres';
  /** What the project needs beyond Node, and whether this machine has it. */
  needs?: [what: string, present: unknown];
}

function project(name: string, folder: string, { database, needs }: ProjectOptions = {}) {
  const missing = needs && !needs[1] ? needs[0] : undefined;
  const include = [missing ? 'tests/support/skipped.ts' : `${folder}/**/*.test.ts`];
  return { test: { name, include, provide: { database, missing }, testTimeout: 90_000, hookTimeout: 120_000 } };
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('unit', 'src'),
      project('api', 'tests/api', { database: 'embedded' }),
      project('api-postgres', 'tests/api', {
        database: 'postgres',
        needs: ['PostgreSQL (set NONSUL_TEST_DATABASE_URL)', postgresUrl],
      }),
      project('cli', 'tests/cli'),
      project('cluster', 'tests/cluster', { needs: ['PostgreSQL (set NONSUL_TEST_DATABASE_URL)', postgresUrl] }),
      project('reader', 'tests/reader', {
        needs: ['the reader model (run nonsul fetch-model, and set NONSUL_TEST_MODEL_DIR to its folder)', modelDir],
      }),
      project('browser', 'tests/browser', { needs: ['Chromium (on PATH, or set NONSUL_TEST_CHROMIUM)', chromiumPath] }),
    ],
  },
});
