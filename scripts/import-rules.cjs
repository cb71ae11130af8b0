// Which code may import which, for dependency-cruiser. The server's features and their public files
// are read from the features themselves, so a new one needs no new rule.
const { FEATURES } = require('../server/src/app/features');

const SERVER_LAYERS = ['cli', 'app', 'features', 'platform'];
const WEB_LAYERS = ['app', 'routes', 'features', 'ui', 'lib'];
const FEATURE_FILE = '^server/src/features/[^/]+/feature\\.ts$';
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

/** @param {{ name: string }} feature */
function folderOf({ name }) {
  return `^server/src/features/${name}/`;
}

const featureRules = FEATURES.flatMap((feature, index) => {
  const folder = folderOf(feature);
  const publicFiles = feature.publicFiles.map((file) => `${folder}${file}\\.ts$`);
  return [
    forbid(
      'feature-imports-upwards',
      { path: folder, pathNot: TESTS },
      { path: '^server/src/features/', pathNot: FEATURES.slice(0, index + 1).map(folderOf) },
    ),
    forbid(
      'file-is-not-public',
      { path: '^server/src/', pathNot: [folder, TESTS] },
      { path: folder, pathNot: [...publicFiles, FEATURE_FILE] },
    ),
  ];
});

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
    ...featureRules,
    forbid(
      'feature-is-not-listed',
      { path: '^server/src/features/', pathNot: FEATURES.map(folderOf) },
      {},
    ),
    forbid('resolver-is-imported', { pathNot: FEATURE_FILE }, { path: '\\.resolver\\.ts$' }),
    forbid(
      'feature-file-is-imported',
      { pathNot: '^server/src/app/features\\.ts$' },
      { path: FEATURE_FILE },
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
