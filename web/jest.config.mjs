const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic' } },
  },
};

export default {
  displayName: 'web',
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testEnvironment: 'jsdom',
  transform: { '\\.tsx?$': ['@swc/jest', swc] },
  // Tests run as ES modules, so that they can import packages that ship nothing else.
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  setupFiles: ['<rootDir>/test/jest-global.mjs'],
  globalSetup: '<rootDir>/test/start-site.ts',
  globalTeardown: '<rootDir>/test/stop-site.ts',
};
