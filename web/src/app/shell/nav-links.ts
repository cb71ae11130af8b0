import type { ParseKeys } from 'i18next';
import { urls } from '../../lib/urls';

export interface NavLink {
  label: ParseKeys;
  href: string;
}

export const MAIN_LINKS: NavLink[] = [
  { label: 'nav.home', href: urls.home },
  { label: 'nav.dashboard', href: urls.dashboard() },
  { label: 'nav.about', href: urls.about },
  { label: 'nav.rules', href: urls.rules },
  { label: 'nav.community', href: urls.community },
];

export const ACCOUNT_LINKS: NavLink[] = [
  { label: 'nav.profile', href: urls.profile },
  { label: 'nav.settings', href: urls.settings },
];

export const VISITOR_LINKS: NavLink[] = [
  { label: 'nav.logIn', href: urls.login() },
  { label: 'nav.signUp', href: urls.signUp() },
];

export const FOOTER_LINKS: NavLink[] = [
  ...MAIN_LINKS.filter(({ href }) => href !== urls.dashboard()),
  { label: 'nav.privacy', href: urls.privacy },
  { label: 'nav.terms', href: urls.terms },
];
