// Apart from `npm test`, since these tests need Wine and the portable build. `.ci/windows` provides both.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/windows/*.test.ts'], bail: 1, testTimeout: 150_000, hookTimeout: 300_000 },
});
