import type { ERROR_MESSAGES } from '../../../../rules/error-messages';
import type accounts from './locales/en/accounts.json';
import type characters from './locales/en/characters.json';
import type common from './locales/en/common.json';
import type dashboard from './locales/en/dashboard.json';
import type home from './locales/en/home.json';
import type resources from './locales/en/resources.json';
import type sessions from './locales/en/sessions.json';

// Makes a key that English lacks a type error.
declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: {
      accounts: typeof accounts;
      characters: typeof characters;
      common: typeof common;
      dashboard: typeof dashboard;
      errors: Record<keyof typeof ERROR_MESSAGES, string>;
      home: typeof home;
      resources: typeof resources;
      sessions: typeof sessions;
    };
  }
}
