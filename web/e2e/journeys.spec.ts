import { randomBytes } from 'node:crypto';
import { journeys } from '../../cypress/journeys/journeys';
import { test } from './support/fixtures';
import { perform } from './support/perform';

for (const { name, steps } of journeys) {
  test(name, ({ page }) => perform(page, ...steps(`u${randomBytes(4).toString('hex')}`)));
}
