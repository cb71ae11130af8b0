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

export default {
  ...shared,
  displayName: 'server',
  rootDir: '..',
  roots: [
    '<rootDir>/server/src',
    '<rootDir>/server/content',
    '<rootDir>/rules',
    '<rootDir>/scripts',
  ],
};
