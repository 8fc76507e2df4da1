import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { thirdPartyNotices } from './scripts/third-party-notices.ts';

/** Compressed once here, so that a class opening an exam together costs the server nothing for it. */
const gzipAssets: Plugin = {
  name: 'gzip-assets',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name))));
    }
  },
};

export default defineConfig({
  root: 'src/web',
  plugins: [
    react(),
    tailwindcss(),
    gzipAssets,
    thirdPartyNotices(['@fontsource-variable/noto-sans-kr', 'tailwindcss']),
  ],
  // Inlined fonts would need a looser content security policy.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
  // The short form would rewrite `Host`, which the server compares with `Origin`.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:3000' } } },
  logLevel: 'warn',
});
