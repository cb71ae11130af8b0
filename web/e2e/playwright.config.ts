import fs from 'node:fs';
import path from 'node:path';
import { defineConfig } from '@playwright/test';

/** The headless shell comes first because it is the quickest. */
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** CHROMIUM_PATH, else a browser on PATH, else whichever Playwright has installed for itself. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = BROWSERS.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find((file) => fs.existsSync(file));
}

export default defineConfig({
  outputDir: '../../test-results',
  globalSetup: './support/create-template.ts',
  // A test spends about a third of its time waiting, so three keep two cores busy.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    locale: 'en-US',
    timezoneId: 'America/Jamaica',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
});
