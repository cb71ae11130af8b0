import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 250;

/** Returns the text as it was when typing last paused. */
export function useDebounced(text: string, pauseMs = TYPING_PAUSE_MS): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), pauseMs);
    return () => clearTimeout(timer);
  }, [text, pauseMs]);
  return settled;
}
