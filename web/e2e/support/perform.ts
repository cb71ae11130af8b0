import { expect, type Page } from '@playwright/test';
import type { Step } from '../../../cypress/journeys/step';

async function performStep(page: Page, step: Step): Promise<unknown> {
  const exact = true;
  switch (step.do) {
    case 'visit':
      return page.goto(step.path);
    case 'graphql': {
      const response = await page.request.post('/graphql', { data: { query: step.query } });
      return expect(await response.json()).not.toHaveProperty('errors');
    }
    case 'click':
      return page.getByRole(step.role, { name: step.name, exact }).click();
    case 'confirm':
      return page.getByRole('dialog').getByRole('button', { name: step.name, exact }).click();
    case 'fill':
      return page.getByLabel(step.label, { exact }).fill(step.value);
    case 'select':
      return page.getByLabel(step.label, { exact }).selectOption({ label: step.option });
    case 'reload':
      return page.reload();
    case 'see':
      return expect(page.getByText(step.text, { exact })).toBeVisible();
    case 'arrive':
      return expect(page).toHaveURL(step.path);
  }
}

/** Playwright's driver for the steps that the Cypress journeys are written in. */
export async function perform(page: Page, ...steps: Step[]): Promise<void> {
  for (const step of steps) await performStep(page, step);
}
