const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, useDefineForClassFields: false },
  },
};

/** A suite named *.postgres.test.ts or *.embedded.test.ts runs on that database alone. */
const otherDatabase = process.env.TEST_DATABASE_URL ? 'embedded' : 'postgres';

export const shared = {
  transform: { '\\.ts$': ['@swc/jest', swc] },
  testPathIgnorePatterns: [`\\.${otherDatabase}\\.test\\.ts$`],
  setupFiles: ['reflect-metadata', '<rootDir>/server/test/worker-threads.ts'],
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
