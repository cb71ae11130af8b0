import { useEffect, useRef, type RefObject } from 'react';

const ENABLED_BUTTON = 'button:not(:disabled)';

/**
 * A button that is disabled or replaced drops a keyboard's focus, as Apply does when it becomes Undo.
 * This gives the focus back to that button, or to the nearest one that is left.
 */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const area = root.current;
    if (!area) return undefined;
    // This is the focused button, followed by its ancestors.
    let path: Element[] = [];
    function remember(event: Event): void {
      const isKeyboard =
        event.type === 'focusin' && (event.target as Element).matches('button:focus-visible');
      path = isKeyboard ? event.composedPath().filter((each) => each instanceof Element) : [];
    }
    const observer = new MutationObserver(() => {
      const nearest = path.find(({ isConnected }) => isConnected);
      if (!nearest || document.activeElement !== document.body) return;
      const next = nearest === path[0] ? nearest : nearest.querySelector(ENABLED_BUTTON);
      if (next instanceof HTMLElement) next.focus();
    });
    observer.observe(area, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    const listening = new AbortController();
    for (const type of ['focusin', 'pointerdown'])
      area.addEventListener(type, remember, { signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);
  return root;
}
