/** What each folder of src/ may import besides itself. */
const LAYERS = {
  korean: [],
  contract: ['korean'],
  marking: ['contract', 'korean'],
  importing: ['contract', 'korean'],
  server: ['marking', 'importing', 'contract', 'korean'],
  cli: ['server', 'marking', 'importing', 'contract', 'korean'],
  web: ['contract', 'korean'],
};

/** Development dependencies that the build puts inside a bundle: the file reader's, or for `diff` the browser's. */
const BUNDLED = ['diff', 'jszip', 'kordoc', 'mammoth', 'pdfjs-dist', 'read-excel-file'];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) =>
      rule(
        `${layer}-imports-one-way`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
      ),
    ),
    rule(
      'features-stand-alone',
      { path: '^src/web/features/([^/]+)/' },
      { path: '^src/web/(features|pages)/', pathNot: '^src/web/features/$1/' },
    ),
    rule(
      'shared-web-code-knows-no-feature',
      { path: '^src/web/(ui|shared|api)/' },
      { path: '^src/web/(features|pages|app)/' },
    ),
    rule('no-node-in-the-browser', { path: '^src/(korean|contract|web)/' }, { dependencyTypes: ['core'] }),
    rule(
      'only-the-server-knows-http-and-sql',
      { path: '^src/(korean|contract|marking|importing|web)/' },
      { path: 'node_modules/(fastify|drizzle-orm|pg|pg-boss)/' },
    ),
    rule(
      'no-build-tools-at-run-time',
      { path: '^src/', pathNot: '^src/web/' },
      { dependencyTypes: ['npm-dev'], pathNot: `node_modules/(${BUNDLED.join('|')})/` },
    ),
    rule('everything-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    // This parses with TypeScript 6, since the native compiler that checks our types has no such interface.
    tsPreCompilationDeps: true,
    exclude: { path: '\\.test\\.ts$' },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
