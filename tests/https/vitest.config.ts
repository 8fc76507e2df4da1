// Apart from `npm test`, since this test needs Caddy.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/https/*.test.ts'], testTimeout: 60_000, hookTimeout: 180_000 },
});
