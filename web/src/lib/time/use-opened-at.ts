import { useState } from 'react';

/**
 * Returns the time of the first render, so that a query which uses it is not sent on every render.
 */
export function useOpenedAt(): string {
  const [openedAt] = useState(() => new Date().toISOString());
  return openedAt;
}
