import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { nonsul: 'src/cli/main.ts', 'reader-child': 'src/server/reader/child.ts' },
  platform: 'node',
  // Packages stay outside the bundle: several load WASM or native files from their own folder.
  external: /^[^./]/,
  output: { dir: 'dist/cli', format: 'esm', sourcemap: true, cleanDir: true },
});
