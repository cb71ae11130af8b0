// The only script of the home page that the server draws. It works the header's three controls.
// Every link is a plain one, which loads the app.
import { languageOf } from '../../../../rules/languages';
import { readStored, setStorageOwner, writeStored } from '../../lib/storage';
import { USER_CHANNEL } from '../../lib/viewer/user-channel';
import { reportWebVitals } from '../../lib/web-vitals';
import { CONTROL_IDS } from '../shell/control-ids';
import { findControl } from './find-control';
import { chooseLanguage, showPreferredLanguage } from './swap-language';

const page = document.documentElement;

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
  if (id === CONTROL_IDS.openMenu) findControl<HTMLDialogElement>('menu').showModal();
  // The panel fills the dialog, so a click on the dialog itself is on its backdrop.
  if (id === CONTROL_IDS.closeMenu || id === CONTROL_IDS.menu)
    findControl<HTMLDialogElement>('menu').close();
});

// This runs before the first paint, so a light page never flashes dark.
if (readStored('theme') === 'light') page.dataset.theme = 'light';

showPreferredLanguage();

// Only a visitor gets this page, so whoever was signed in on this device no longer is.
setStorageOwner(null);
new BroadcastChannel(USER_CHANNEL).onmessage = ({ data: id }: MessageEvent<unknown>): void => {
  if (id) window.location.reload();
};
// A page restored from the back-forward cache has missed any sign-in, theme or language.
window.addEventListener('pageshow', ({ persisted }) => persisted && window.location.reload());
// After a reload this page inherits the app's history, whose other entries need the app.
window.addEventListener('popstate', () => {
  if (window.location.pathname !== '/') window.location.reload();
});

document.addEventListener('DOMContentLoaded', () => {
  // The server adds this tag only where the operator collects metrics.
  if (document.querySelector('meta[name="web-vitals"]')) reportWebVitals();
});
