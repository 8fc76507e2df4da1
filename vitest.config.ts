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

/** What a project needs beyond Node, and whether this machine has it. */
type Need = [what: string, present: unknown];

const POSTGRES: Need = ['PostgreSQL (set NONSUL_TEST_DATABASE_URL)', postgresUrl];
const CHROMIUM: Need = ['Chromium (on PATH, or set NONSUL_TEST_CHROMIUM)', chromiumPath];
const MODEL: Need = [
  'the reader model (run nonsul fetch-model, and set NONSUL_TEST_MODEL_DIR to its folder)',
  modelDir,
];

interface ProjectOptions {
  database?: 'embedded' | 'postgres';
  needs?: Need;
  /** A process for each file, which `vi.mock` needs. Otherwise files share one, and load the server only once. */
  isolate?: boolean;
  exclude?: string[];
}

function project(name: string, include: string[], { database, needs, isolate = false, exclude }: ProjectOptions = {}) {
  const missing = needs && !needs[1] ? needs[0] : undefined;
  return {
    resolve: { alias: { '@node-rs/argon2': resolve(import.meta.dirname, 'tests/support/cheap-argon2.ts') } },
    test: {
      name,
      include: missing ? ['tests/support/skipped.ts'] : include,
      exclude: exclude ?? [],
      isolate,
      setupFiles: 'tests/support/after-each-file.ts',
      provide: { database, missing },
      testTimeout: 90_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: WAIT_MS, interval: 100 } },
    },
  };
}

const under = (...folders: string[]) => folders.map((folder) => `${folder}/**/*.test.ts`);
const MAIN_JOB = ['tests/browser/main-job.test.ts'];

/** `npm test`. */
const QUICK = [
  // pdf.js replaces JSON.parse with a laxer one, for every later file in its process.
  project('unit', under('src', 'tests/structure'), { isolate: true }),
  project('api', under('tests/api'), { database: 'embedded' }),
  project('cli', under('tests/cli'), { isolate: true }),
  project('main-job', MAIN_JOB, { needs: CHROMIUM }),
];

/** `npm run test:slow`. */
const SLOW = [
  project('api-postgres', under('tests/api'), { database: 'postgres', needs: POSTGRES }),
  project('cluster', under('tests/cluster'), { database: 'postgres', needs: POSTGRES }),
  // On PostgreSQL where there is one: a server starts sooner, and the main job covers the embedded database.
  project('browser', under('tests/browser'), {
    database: postgresUrl ? 'postgres' : 'embedded',
    needs: CHROMIUM,
    exclude: MAIN_JOB,
  }),
  project('reader', under('tests/reader'), { needs: MODEL }),
];

const SUITES: Record<string, typeof QUICK> = { quick: QUICK, slow: SLOW };

// The scripts choose a suite with `--mode`. Without it every project is there, for `--project` to choose from.
export default defineConfig(({ mode }) => ({
  test: {
    // Even on two cores, since a test spends part of its time waiting for a save, a job or a process.
    maxWorkers: 3,
    projects: SUITES[mode] ?? [...QUICK, ...SLOW],
  },
}));
