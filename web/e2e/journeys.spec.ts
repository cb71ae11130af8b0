import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import { journeys } from '../../cypress/journeys/journeys';
import { mainJob } from '../../cypress/journeys/main-job';
import { expect, test } from './support/fixtures';
import { perform } from './support/perform';

for (const { name, steps } of journeys) {
  test(name, async ({ page, newPage }) => {
    const pages = new Map<string, Page>();
    let current = page;
    for (const step of steps(`u${randomBytes(4).toString('hex')}`)) {
      if (step.do === 'become') {
        current = pages.get(step.person) ?? (await newPage());
        pages.set(step.person, current);
      } else {
        await perform(current, step);
      }
    }
    // Each of several people loads the app once, to sign up, so what they saw change came live.
    for (const own of pages.values()) {
      const loaded = await own.evaluate(() => performance.getEntriesByType('navigation')[0]?.name);
      expect(new URL(loaded ?? '').pathname).toBe('/signup');
    }
  });
}

test('the main job takes the host 14 actions and the player 21, and no shortcut', () => {
  const actions: Record<string, number> = {};
  let person = '';
  for (const step of mainJob.steps('counted')) {
    expect(['graphql', 'reload']).not.toContain(step.do);
    if (step.do === 'become') person = step.person;
    else if (!['see', 'arrive'].includes(step.do)) actions[person] = (actions[person] ?? 0) + 1;
  }
  // These may go down, and never up.
  expect(actions).toEqual({ host: 14, player: 21 });
});
