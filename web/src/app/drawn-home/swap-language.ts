// Changes the language of the home page that the server drew, by fetching the page again.
import type { Language } from '../../../../rules/languages';
import { LANGUAGE_KEY, preferredLanguage } from '../../lib/i18n/preferred-language';
import { writeStored } from '../../lib/storage';
import { CONTROL_IDS } from '../shell/control-ids';
import { NOTICE_MS } from '../shell/notice-time';
import { findControl } from './find-control';

/** After this, a page in the wrong language is better than a blank one. */
const MAX_HIDDEN_MS = 700;

const page = document.documentElement;
let wantedLanguage: Language | undefined;

async function fetchPage(url: URL): Promise<Document | null> {
  const html = await (await fetch(url)).text();
  const fetched = new DOMParser().parseFromString(html, 'text/html');
  // A site in trouble sends the app or an error instead.
  return fetched.getElementById(CONTROL_IDS.language) ? fetched : null;
}

function showFailure(): void {
  findControl<HTMLSelectElement>('language').value = page.lang;
  const notice = findControl('languageFailure');
  notice.hidden = false;
  setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

function replacePageWith(fetched: Document): void {
  const wasMenuOpen = findControl<HTMLDialogElement>('menu').open;
  const focusedId = document.activeElement?.id ?? '';
  page.lang = fetched.documentElement.lang;
  document.title = fetched.title;
  document.body = fetched.body;
  if (wasMenuOpen) findControl<HTMLDialogElement>('menu').showModal();
  else document.getElementById(focusedId)?.focus({ preventScroll: true });
}

/** Returns whether the page is now in that language. */
async function showLanguage(language: Language): Promise<boolean> {
  wantedLanguage = language;
  const url = new URL(window.location.href);
  url.searchParams.set('language', language);
  const fetched = await fetchPage(url).catch(() => null);
  // Another language may have been chosen while this one was loading.
  if (wantedLanguage !== language) return false;
  if (!fetched) {
    showFailure();
    return false;
  }
  replacePageWith(fetched);
  // Back and Reload then get this language at once, and so return to the same place.
  window.history.replaceState(window.history.state, '', url);
  return true;
}

export async function chooseLanguage(language: Language): Promise<void> {
  if (await showLanguage(language)) writeStored(LANGUAGE_KEY, language);
}

/** The server knows the browser's languages, but not a choice that this device has stored. */
export function showPreferredLanguage(): void {
  const language = preferredLanguage();
  if (language === page.lang) return;
  const reveal = (): void => void page.style.removeProperty('visibility');
  page.style.visibility = 'hidden';
  setTimeout(reveal, MAX_HIDDEN_MS);
  document.addEventListener('DOMContentLoaded', () => void showLanguage(language).then(reveal));
}
