import { cpSync, readFileSync } from 'node:fs';
import { defineConfig } from 'rolldown';
import { thirdPartyNotices } from './scripts/third-party-notices.ts';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What the parsers load only to draw pages or to read pictures, which we never ask of them. */
const NEVER_LOADED = ['@huggingface/transformers', '@hyzyla/pdfium', '@napi-rs/canvas', 'puppeteer-core', 'sharp'];

const external = [...Object.keys(dependencies), ...NEVER_LOADED];

export default defineConfig({
  input: {
    nonsul: 'src/cli/main.ts',
    'marker-child': 'src/server/marking/marker-child.ts',
    'reader-child': 'src/server/marking/reader/child.ts',
    'import-child': 'src/server/papers/importing/child.ts',
    'backup-child': 'src/server/operations/backup/child.ts',
    'scan-child': 'src/server/scans/child.ts',
  },
  platform: 'node',
  // Dependencies stay outside the bundle: several load WASM or native files from their own folder. The document
  // parsers are development dependencies and go inside, so that nobody has to install their optional packages.
  external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
  plugins: [
    thirdPartyNotices(),
    {
      // pdf.js loads both by path: its parser, and the maps for a Korean font that a PDF names but does not embed.
      name: 'copy-pdfjs-files',
      writeBundle({ dir }) {
        cpSync('node_modules/pdfjs-dist/legacy/build/pdf.worker.mjs', `${dir}/pdf.worker.mjs`);
        cpSync('node_modules/pdfjs-dist/cmaps', `${dir}/cmaps`, { recursive: true });
      },
    },
  ],
  output: { dir: 'dist/cli', format: 'esm', sourcemap: true, cleanDir: true },
});
