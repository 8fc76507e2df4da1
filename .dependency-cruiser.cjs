/** What each folder of src/ may import besides itself. */
const LAYERS = {
  korean: [],
  contract: ['korean'],
  marking: ['contract', 'korean'],
  importing: ['contract', 'korean'],
  scanning: ['contract', 'korean'],
  server: ['marking', 'importing', 'scanning', 'contract', 'korean'],
  cli: ['server', 'marking', 'importing', 'contract', 'korean'],
  web: ['contract', 'korean'],
};

/** Each of the server's features may import only those before it. The files directly in src/server tie them together. */
const SERVER_FEATURES = [
  'platform',
  'people',
  'papers',
  'marking',
  'exams',
  'scans',
  'reviewing',
  'reports',
  'operations',
];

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
    ...SERVER_FEATURES.map((feature, index) =>
      rule(
        `${feature}-imports-only-earlier-features`,
        { path: `^src/server/${feature}/` },
        { path: '^src/server/', pathNot: `^src/server/(${SERVER_FEATURES.slice(0, index + 1).join('|')})/` },
      ),
    ),
    rule('every-server-feature-is-in-the-order', {}, { path: `^src/server/(?!(${SERVER_FEATURES.join('|')})/)[^/]+/` }),
    rule('no-cycle-between-files', { path: '^src/' }, { circular: true }),
    { ...rule('no-cycle-between-folders', { path: '^src/' }, { circular: true }), scope: 'folder' },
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
    rule('web-ui-is-the-lowest', { path: '^src/web/(ui|api)/' }, { path: '^src/web/shared/' }),
    rule('pages-know-no-router', { path: '^src/web/(features|pages)/' }, { path: '^src/web/app/' }),
    rule('no-node-in-the-browser', { path: '^src/(korean|contract|web)/' }, { dependencyTypes: ['core'] }),
    rule(
      'only-the-server-knows-http-and-sql',
      { path: '^src/(korean|contract|marking|importing|scanning|web)/' },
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
