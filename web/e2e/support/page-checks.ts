import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export const PHONE = { width: 320, height: 568 };

/** Collects console errors, failed requests and requests to other sites, from now on. */
export function watchForProblems(page: Page, siteUrl: string): string[] {
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${page.url()}: ${message.text()}`);
  });
  page.on('request', (request) => {
    if (!request.url().includes(siteUrl)) problems.push(`Outside request: ${request.url()}`);
  });
  return problems;
}

export async function openFully(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  // Waiting states are the only statuses with a picture of the lantern.
  await expect(page.getByRole('status').locator('use[href$="#old-lantern"]')).toHaveCount(0);
  await page.waitForLoadState('networkidle');
}

export async function accessibilityViolations(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    // Describing every element that passed would take longer than the checks.
    .options({ resultTypes: ['violations'] })
    .withTags([...WCAG_22_AA, 'best-practice'])
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
}

/** Sideways scrolling, and controls that are cut off or that something else covers. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? [`The page is ${scrollWidth}px wide`] : [];
    const scope = document.querySelector('[role=dialog]') ?? document;

    const controls = 'button:enabled, a:not([href="#main"], [aria-disabled="true"]), select';
    for (const control of scope.querySelectorAll(controls)) {
      // A grid's sort arrow shows only on hover; the whole header is the control.
      if (!control.checkVisibility() || control.closest('[role=columnheader]')) continue;
      control.scrollIntoView({ block: 'center', inline: 'nearest' });
      const [box = new DOMRect()] = control.getClientRects();
      const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const isCutOff = box.left < 0 || box.right > clientWidth + 1;
      if (isCutOff || !control.contains(onTop)) faults.push(`Unreachable: ${control.textContent}`);
    }
    return faults;
  });
}
