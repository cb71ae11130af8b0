// The only script of the home page that the server draws. It works the header's three controls.
// Every link is a plain one, which loads the app.
import { languageOf } from '../../../../rules/languages';
import { setStorageOwner } from '../../lib/storage';
import { showStoredTheme, switchTheme } from '../../lib/stored-theme';
import { USER_CHANNEL } from '../../lib/viewer/user-channel';
import { CONTROL_IDS } from '../shell/control-ids';
import { findControl } from './find-control';
import { chooseLanguage, showPreferredLanguage } from './swap-language';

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

showStoredTheme();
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
