import { expect, type Locator, type Page } from '@playwright/test';
import { accessibilityViolations, layoutFaults } from './page-checks';

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function field(within: Page | Locator, label: string): Locator {
  return within.getByLabel(label, { exact: true }).and(within.locator('input, textarea, select'));
}

export async function expectUsable(page: Page): Promise<void> {
  expect([...(await accessibilityViolations(page)), ...(await layoutFaults(page))]).toEqual([]);
}
