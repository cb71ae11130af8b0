import { useState } from 'react';

/** "Now" as of the first render, so that a query which mentions it is not sent again and again. */
export function useOpenedAt(): string {
  const [openedAt] = useState(() => new Date().toISOString());
  return openedAt;
}
