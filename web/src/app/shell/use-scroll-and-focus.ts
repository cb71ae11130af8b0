import { useLayoutEffect, useRef, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

/**
 * After a link inside the app, scrolls and moves focus as a page load would. Returns the ref for
 * the main element.
 */
export function useScrollAndFocus(): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  const { pathname, hash, key } = useLocation();
  // On Back and Forward the browser restores the position itself.
  const isHistory = useNavigationType() === NavigationType.Pop;
  const shownPath = useRef(pathname);

  useLayoutEffect(() => {
    const isNewPage = shownPath.current !== pathname;
    shownPath.current = pathname;
    if (isNewPage) main.current?.focus({ preventScroll: true });
    if (isHistory) return;

    const target = document.getElementById(hash.slice(1));
    if (target) target.scrollIntoView();
    else if (isNewPage) window.scrollTo(0, 0);
  }, [pathname, hash, key, isHistory]);

  return main;
}
