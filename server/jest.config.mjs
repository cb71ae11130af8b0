/** A suite named *.postgres.test.ts or *.embedded.test.ts runs on that database alone. */
const otherDatabase = process.env.TEST_DATABASE_URL ? 'embedded' : 'postgres';

export const shared = {
  // Jest's own runner loads the whole server afresh for each suite, which takes longer than the
  // tests. This one keeps the modules, so a suite must undo its spies and any other global change.
  runner: 'jest-light-runner/child-process',
  // Node compiles the TypeScript, because the `jest` script loads scripts/register.cjs.
  transform: {},
  testPathIgnorePatterns: [`\\.${otherDatabase}\\.test\\.ts$`],
  setupFiles: ['<rootDir>/server/test/runner/set-up.mjs'],
  globalSetup: '<rootDir>/server/test/create-template.ts',
  globalTeardown: '<rootDir>/server/test/drop-template.ts',
};

/** Nothing here opens a database, so a run on PostgreSQL would only repeat it. */
const WITHOUT_DATABASE = ['<rootDir>/server/content', '<rootDir>/rules', '<rootDir>/scripts'];

export default {
  ...shared,
  displayName: 'server',
  rootDir: '..',
  roots: ['<rootDir>/server/src', ...(process.env.TEST_DATABASE_URL ? [] : WITHOUT_DATABASE)],
};
