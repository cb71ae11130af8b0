const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic' } },
  },
};

export default {
  displayName: 'web',
  roots: ['<rootDir>/src'],
  testEnvironment: 'jsdom',
  transform: { '\\.tsx?$': ['@swc/jest', swc] },
};
