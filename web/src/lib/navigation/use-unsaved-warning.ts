import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { guardHistory } from './history-guard';
import { isServedByServer } from './urls';

/**
 * Only in-app links need our warning. Others open a new tab, or unload the page and get the
 * browser's.
 */
function leavesWithinApp(event: MouseEvent): boolean {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || link.target) return false;
  const { origin, pathname } = window.location;
  return link.origin === origin && link.pathname !== pathname && !isServedByServer(link.pathname);
}

/** While there are unsaved changes, asks before a link, Back, a reload or closing loses them. */
export function useUnsavedWarning(hasChanges: boolean): void {
  const { t } = useTranslation();
  const question = t('unsavedChanges');

  useEffect(() => {
    if (!hasChanges) return;
    const mayLeave = (): boolean => window.confirm(question);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };

    window.addEventListener('beforeunload', (event) => event.preventDefault(), options);
    document.addEventListener(
      'click',
      (event) => {
        if (leavesWithinApp(event) && !mayLeave()) event.preventDefault();
      },
      options,
    );
    const unguard = guardHistory(mayLeave);
    return () => {
      listening.abort();
      unguard();
    };
  }, [hasChanges, question]);
}
