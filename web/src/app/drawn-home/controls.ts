// The only script of the home page that the server draws. It works the header's three controls.
// Every link is a plain one, which loads the app.
import { languageOf, type Language } from '../../../../rules/languages';
import { LANGUAGE_KEY, preferredLanguage } from '../../lib/i18n/preferred-language';
import { readStored, setStorageOwner, writeStored } from '../../lib/storage';
import { USER_CHANNEL } from '../../lib/viewer/user-channel';
import { reportWebVitals } from '../../lib/web-vitals';
import { CONTROL_IDS } from '../shell/control-ids';

const page = document.documentElement;

function control<Type extends HTMLElement>(name: keyof typeof CONTROL_IDS): Type {
  return document.getElementById(CONTROL_IDS[name]) as Type;
}

async function fetchPageIn(language: Language): Promise<Document | null> {
  const response = await fetch('/', { headers: { 'Accept-Language': language } });
  const fetched = new DOMParser().parseFromString(await response.text(), 'text/html');
  // A site in trouble sends the app or an error instead.
  return fetched.getElementById(CONTROL_IDS.language) ? fetched : null;
}

let wantedLanguage: Language | undefined;

/** Returns whether the page is now in that language. */
async function showLanguage(language: Language): Promise<boolean> {
  wantedLanguage = language;
  const fetched = await fetchPageIn(language).catch(() => null);
  // Another language may have been chosen while this one was loading.
  if (wantedLanguage !== language) return false;
  if (!fetched) {
    control<HTMLSelectElement>('language').value = page.lang;
    control('languageFailure').hidden = false;
    return false;
  }
  page.lang = language;
  document.title = fetched.title;
  document.body = fetched.body;
  return true;
}

async function chooseLanguage(language: Language): Promise<void> {
  if (!(await showLanguage(language))) return;
  writeStored(LANGUAGE_KEY, language);
  control('language').focus({ preventScroll: true });
}

function switchTheme(): void {
  page.dataset.theme = page.dataset.theme === 'light' ? 'dark' : 'light';
  writeStored('theme', page.dataset.theme);
}

document.addEventListener('change', ({ target }) => {
  const language = target instanceof HTMLSelectElement && languageOf(target.value);
  if (language) void chooseLanguage(language);
});

document.addEventListener('click', ({ target }) => {
  const { id } = (target as Element).closest('button') ?? (target as Element);
  if (id === CONTROL_IDS.theme) switchTheme();
  if (id === CONTROL_IDS.openMenu) control<HTMLDialogElement>('menu').showModal();
  // The panel fills the dialog, so a click on the dialog itself is on its backdrop.
  if (id === CONTROL_IDS.closeMenu || id === CONTROL_IDS.menu)
    control<HTMLDialogElement>('menu').close();
});

// This runs before the first paint, so a light page never flashes dark.
if (readStored('theme') === 'light') page.dataset.theme = 'light';

// The server knows the browser's languages, but not a choice that this device has stored.
if (preferredLanguage() !== page.lang) {
  page.style.visibility = 'hidden';
  document.addEventListener('DOMContentLoaded', () => {
    void showLanguage(preferredLanguage()).then(() => (page.style.visibility = ''));
  });
}

// Only a visitor gets this page, so whoever was signed in on this device no longer is.
setStorageOwner(null);
new BroadcastChannel(USER_CHANNEL).onmessage = ({ data: id }: MessageEvent<unknown>): void => {
  if (id) window.location.reload();
};
// A page restored from the back-forward cache has missed any sign-in, theme or language.
window.addEventListener('pageshow', ({ persisted }) => persisted && window.location.reload());

document.addEventListener('DOMContentLoaded', () => {
  // The server adds this tag only where the operator collects metrics.
  if (document.querySelector('meta[name="web-vitals"]')) reportWebVitals();
});
