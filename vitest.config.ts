import { defineConfig } from 'vitest/config';

const slowMachine = { testTimeout: 90_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: 'unit', include: ['src/**/*.test.ts'], ...slowMachine } },
      {
        test: {
          name: 'api',
          include: ['tests/api/**/*.test.ts'],
          provide: { database: 'embedded' },
          ...slowMachine,
        },
      },
      {
        test: {
          name: 'api-postgres',
          include: ['tests/api/**/*.test.ts'],
          provide: { database: 'postgres' },
          ...slowMachine,
        },
      },
      { test: { name: 'cli', include: ['tests/cli/**/*.test.ts'], ...slowMachine } },
      { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...slowMachine } },
    ],
  },
});
