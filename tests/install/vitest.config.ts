// Apart from `npm test`, since these tests need git and the npm registry.
import { defineConfig } from 'vitest/config';

const installedFrom = (source: string) => ({
  test: {
    name: source,
    include: ['tests/install/*.test.ts'],
    provide: { source },
    testTimeout: 300_000,
    hookTimeout: 900_000,
  },
});

export default defineConfig({ test: { projects: [installedFrom('tarball'), installedFrom('git')] } });
