import { defineConfig } from 'cypress';

// `npm run test:cypress` starts a site of its own and passes its address as the base URL.
export default defineConfig({
  e2e: {
    specPattern: 'journeys.cy.ts',
    supportFile: false,
    fixturesFolder: false,
    screenshotsFolder: 'screenshots',
    viewportWidth: 1280,
    viewportHeight: 900,
    defaultCommandTimeout: 10_000,
  },
});
