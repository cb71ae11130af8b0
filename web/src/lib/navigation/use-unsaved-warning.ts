import i18next from 'i18next';
import { useEffect } from 'react';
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

/** Holds one entry for each form on the page that has unsaved edits. */
const formsWithEdits = new Set<object>();
let stopGuarding: (() => void) | undefined;

/** Asks before edits are dropped by a Cancel button, or by closing a dialog. */
export function confirmDiscard(): boolean {
  return window.confirm(i18next.t('discardChanges'));
}

export function hasUnsavedEdits(): boolean {
  return formsWithEdits.size > 0;
}

export function mayLeavePage(): boolean {
  return !hasUnsavedEdits() || window.confirm(i18next.t('unsavedChanges'));
}

function guardPage(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener('beforeunload', (event) => event.preventDefault(), options);
  document.addEventListener(
    'click',
    (event) => {
      if (leavesWithinApp(event) && !mayLeavePage()) event.preventDefault();
    },
    options,
  );
  const unguard = guardHistory(mayLeavePage);
  return () => {
    listening.abort();
    unguard();
  };
}

/**
 * While there are unsaved edits, asks before a link, Back, a reload or closing loses them. It asks
 * once, however many forms have edits. `Form` and `ConfirmDialog` call it.
 */
export function useUnsavedWarning(hasEdits: boolean): void {
  useEffect(() => {
    if (!hasEdits) return undefined;
    const form = {};
    if (!hasUnsavedEdits()) stopGuarding = guardPage();
    formsWithEdits.add(form);
    return () => {
      formsWithEdits.delete(form);
      if (!hasUnsavedEdits()) stopGuarding?.();
    };
  }, [hasEdits]);
}
