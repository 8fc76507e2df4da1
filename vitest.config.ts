import { resolve } from 'node:path';
import type {} from 'vitest';
import { defineConfig } from 'vitest/config';
import { chromiumPath, modelDir, postgresUrl, WAIT_MS } from './tests/support/machine.ts';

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
  /** A process for each file, which `vi.mock` needs. Otherwise files share one, and load the server only once. */
  isolate?: boolean;
}

function project(name: string, folder: string, { database, needs, isolate = false }: ProjectOptions = {}) {
  const missing = needs && !needs[1] ? needs[0] : undefined;
  const include = [missing ? 'tests/support/skipped.ts' : `${folder}/**/*.test.ts`];
  return {
    resolve: { alias: { '@node-rs/argon2': resolve(import.meta.dirname, 'tests/support/cheap-argon2.ts') } },
    test: {
      name,
      include,
      isolate,
      setupFiles: 'tests/support/after-each-file.ts',
      provide: { database, missing },
      testTimeout: 90_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: WAIT_MS, interval: 100 } },
    },
  };
}

export default defineConfig({
  test: {
    // Even on two cores, since a test spends part of its time waiting for a save, a job or a process.
    maxWorkers: 3,
    projects: [
      // pdf.js replaces JSON.parse with a laxer one, for every later file in its process.
      project('unit', 'src', { isolate: true }),
      project('api', 'tests/api', { database: 'embedded' }),
      project('api-postgres', 'tests/api', {
        database: 'postgres',
        needs: ['PostgreSQL (set NONSUL_TEST_DATABASE_URL)', postgresUrl],
      }),
      project('cli', 'tests/cli', { isolate: true }),
      project('cluster', 'tests/cluster', {
        database: 'postgres',
        needs: ['PostgreSQL (set NONSUL_TEST_DATABASE_URL)', postgresUrl],
      }),
      project('reader', 'tests/reader', {
        needs: ['the reader model (run nonsul fetch-model, and set NONSUL_TEST_MODEL_DIR to its folder)', modelDir],
      }),
      project('browser', 'tests/browser', { needs: ['Chromium (on PATH, or set NONSUL_TEST_CHROMIUM)', chromiumPath] }),
    ],
  },
});
