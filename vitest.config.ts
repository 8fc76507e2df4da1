import { resolve } from 'node:path';
import type {} from 'vitest';
import { defineConfig } from 'vitest/config';
import { chromiumPath, hasRoom, modelDir, postgresUrl, UNOPTIMISED_WASM, WAIT_MS } from './tests/support/machine.ts';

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
  /** After every other project and one file at a time, with longer limits: for what takes the whole machine. */
  alone?: boolean;
  /** How often a test that fails is run again. The report names each one that was. */
  retry?: number;
}

function project(name: string, include: string[], options: ProjectOptions = {}) {
  const { database, needs, isolate = false, exclude = [], alone, retry = 0 } = options;
  const missing = needs && !needs[1] ? needs[0] : undefined;
  return {
    resolve: { alias: { '@node-rs/argon2': resolve(import.meta.dirname, 'tests/support/cheap-argon2.ts') } },
    test: {
      name,
      include: missing ? ['tests/support/skipped.ts'] : include,
      exclude,
      isolate,
      retry,
      execArgv: [UNOPTIMISED_WASM],
      setupFiles: 'tests/support/after-each-file.ts',
      provide: { database, missing },
      testTimeout: 180_000,
      hookTimeout: 180_000,
      expect: { poll: { timeout: WAIT_MS, interval: 100 } },
      ...(alone && { sequence: { groupOrder: 1 }, maxWorkers: 1, testTimeout: 600_000, hookTimeout: 600_000 }),
    },
  };
}

const under = (...folders: string[]) => folders.map((folder) => `${folder}/**/*.test.ts`);
const MAIN_JOB = ['tests/browser/main-job.test.ts'];

/** These need only Node, but kill, fill or rebuild a database many times. Add to them to keep `npm test` quick. */
const LONG = [
  'tests/api/{backup-screen,crash,images,malformed,restore,scans}.test.ts',
  'tests/cli/{demo-folder,embedded-backups,full-disk}.test.ts',
];

const quick = (exclude: string[] = []) => [
  // pdf.js replaces JSON.parse with a laxer one, for every later file in its process.
  project('unit', under('src', 'tests/structure'), { isolate: true }),
  project('api', under('tests/api'), { database: 'embedded', exclude }),
  project('cli', under('tests/cli'), { isolate: true, exclude }),
  project('main-job', MAIN_JOB, { needs: CHROMIUM }),
];

const BEYOND_NODE = [
  project('api-postgres', under('tests/api'), { database: 'postgres', needs: POSTGRES }),
  project('cluster', under('tests/cluster'), { database: 'postgres', needs: POSTGRES }),
  // On PostgreSQL where there is one: a server starts sooner, and the main job covers the embedded database.
  project('browser', under('tests/browser'), {
    database: postgresUrl ? 'postgres' : 'embedded',
    needs: CHROMIUM,
    exclude: MAIN_JOB,
    retry: 1,
  }),
  project('reader', under('tests/reader'), { needs: MODEL, alone: true }),
];

/** `npm test` and `npm run test:slow` choose one of these with `--mode`. */
const SUITES: Record<string, typeof BEYOND_NODE> = {
  quick: quick(LONG),
  slow: [project('long', LONG, { database: 'embedded', isolate: true }), ...BEYOND_NODE],
};

// Test databases are thrown away, so they live in memory where there is room.
if (!process.env.TMPDIR && hasRoom('/dev/shm')) process.env.TMPDIR = '/dev/shm';

export default defineConfig(({ mode }) => ({
  test: {
    // Even on two cores, since a test spends part of its time waiting for a save, a job or a process.
    maxWorkers: 3,
    // With no suite named, `--project` and a file's path can choose any test.
    projects: SUITES[mode] ?? [...quick(), ...BEYOND_NODE],
  },
}));
