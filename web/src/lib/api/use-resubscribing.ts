import { useEffect } from 'react';
import { retryDelay } from './socket';

/** Starts a subscription again after each failure in a row: at once, and then ever more slowly. */
export function useResubscribing(failures: number, restart: () => void): void {
  useEffect(() => {
    if (failures === 0) return undefined;
    const timer = setTimeout(restart, failures === 1 ? 0 : retryDelay(failures));
    return () => clearTimeout(timer);
  }, [failures, restart]);
}
