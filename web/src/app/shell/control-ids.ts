/** The home page that the server draws has no React, so its script finds these by id. */
export const CONTROL_IDS = {
  language: 'language-switch',
  languageFailure: 'language-failure',
  theme: 'theme-switch',
  openMenu: 'open-menu',
  menu: 'phone-menu',
  closeMenu: 'close-menu',
};
