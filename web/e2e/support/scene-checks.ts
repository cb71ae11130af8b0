import type { Page } from '@playwright/test';

/** Lists zones that overlap each other, and signs or tokens that stick out of their zone. */
export function zoneFaults(page: Page): Promise<string[]> {
  const zones = page.getByRole('region', { name: 'Scene' }).getByRole('group');
  return zones.evaluateAll((elements) => {
    const faults: string[] = [];
    for (const zone of elements) {
      const box = zone.getBoundingClientRect();
      for (const other of elements.filter((each) => each !== zone)) {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        if (left < box.right && right > box.left && top < box.bottom && bottom > box.top)
          faults.push(`${zone.ariaLabel} overlaps ${other.ariaLabel}`);
      }
      for (const button of zone.querySelectorAll('button')) {
        const { left, right, bottom } = button.getBoundingClientRect();
        if (left < box.left || right > box.right || bottom > box.bottom)
          faults.push(`${button.textContent} sticks out of ${zone.ariaLabel}`);
      }
    }
    return faults;
  });
}
