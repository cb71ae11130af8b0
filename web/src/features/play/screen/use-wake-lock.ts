import { useEffect } from 'react';

/** Keeps the screen on. Browsers allow it only over https, and end it whenever the tab is hidden. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    function request(): void {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
