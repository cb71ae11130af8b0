import { useEffect, useState } from 'react';

const TICK_MS = 30_000;

/** The time to within half a minute, for a page that changes when a moment comes. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
