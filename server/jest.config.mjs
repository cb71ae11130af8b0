const onPostgres = Boolean(process.env.TEST_DATABASE_URL);

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, useDefineForClassFields: false },
  },
};

export default {
  displayName: 'server',
  rootDir: '..',
  roots: ['<rootDir>/server', '<rootDir>/rules', '<rootDir>/scripts'],
  // A suite named *.postgres.test.ts or *.embedded.test.ts is about that database alone.
  testPathIgnorePatterns: [onPostgres ? '\\.embedded\\.test\\.ts$' : '\\.postgres\\.test\\.ts$'],
  transform: { '\\.ts$': ['@swc/jest', swc] },
  setupFiles: ['reflect-metadata', '<rootDir>/server/test/worker-threads.ts'],
  globalSetup: '<rootDir>/server/test/create-template.ts',
  globalTeardown: '<rootDir>/server/test/drop-template.ts',
};
