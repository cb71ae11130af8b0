// Which code may import which, for dependency-cruiser. Paths are captured, so that a new web
// feature needs no new rule; a new server feature needs only its place in FEATURE_ORDER.

/** Highest first. A feature may import those in later rows, and no others. */
const FEATURE_ORDER = [
  ['admin', 'backups', 'personal-data', 'repeats'],
  ['notifications'],
  ['table'],
  ['game-sessions'],
  ['characters'],
  ['catalog'],
  ['accounts', 'site'],
];

const SERVER_LAYERS = ['cli', 'app', 'features', 'platform'];
const WEB_LAYERS = ['app', 'routes', 'features', 'ui', 'lib'];
const TESTS = '(\\.test\\.tsx?$|^server/test/)';

/**
 * @param {string} name
 * @param {object} from
 * @param {object} to
 */
function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

/**
 * @param {string} root
 * @param {string[]} layers Highest first.
 */
function onlyDownwards(root, layers) {
  return layers
    .slice(1)
    .map((layer, index) =>
      forbid(
        `${layer}-imports-upwards`,
        { path: `^${root}/${layer}/`, pathNot: TESTS },
        { path: `^${root}/(${layers.slice(0, index + 1).join('|')})/` },
      ),
    );
}

/** @param {string[][]} rows */
function featuresIn(rows) {
  return rows.flat().map((feature) => `^server/src/features/${feature}/`);
}

const featureOrder = FEATURE_ORDER.map((row, index) =>
  forbid(
    'feature-imports-upwards',
    { path: `^server/src/features/(${row.join('|')})/`, pathNot: TESTS },
    {
      path: '^server/src/features/',
      pathNot: ['^server/src/features/$1/', ...featuresIn(FEATURE_ORDER.slice(index + 1))],
    },
  ),
);

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-barrels', {}, { path: '^(rules|server|web)/.*index\\.tsx?$' }),
    forbid(
      'rules-stay-pure',
      { path: '^rules/', pathNot: TESTS },
      { pathNot: ['^rules/', 'node_modules/(@types/)?luxon/'] },
    ),
    forbid('web-imports-server', { path: '^web/src/' }, { path: '^server/' }),
    forbid('server-imports-web', { path: '^server/' }, { path: '^web/' }),
    forbid('source-imports-tests', { pathNot: TESTS }, { path: TESTS }),
    forbid(
      'server-needs-dev-dependency',
      { path: '^(server/(src|content)|rules)/', pathNot: TESTS },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    ),
    ...onlyDownwards('server/src', SERVER_LAYERS),
    ...featureOrder,
    forbid(
      'feature-has-no-place',
      { path: '^server/src/features/', pathNot: featuresIn(FEATURE_ORDER) },
      {},
    ),
    forbid(
      'resolver-is-imported',
      { path: '^server/src/features/' },
      { path: '\\.resolver\\.ts$' },
    ),
    ...onlyDownwards('web/src', WEB_LAYERS),
    forbid(
      'web-features-import-each-other',
      { path: '^web/src/features/([^/]+)/' },
      { path: '^web/src/features/', pathNot: '^web/src/features/$1/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
