import { shared } from '../../jest.config.mjs';

/** The slow suites: real processes, crashes, backups, upgrades, and walks of the whole schema. */
export default {
  ...shared,
  displayName: 'system',
  rootDir: '../../..',
  roots: ['<rootDir>/server/test/system'],
};
