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

export function visitorLinks(next: string | null): NavLink[] {
  return [
    { label: 'nav.logIn', href: urls.login(next) },
    { label: 'nav.signUp', href: urls.signUp(next) },
  ];
}

export const FOOTER_LINKS: NavLink[] = [
  ...MAIN_LINKS.filter(({ href }) => href !== urls.dashboard()),
  { label: 'nav.resources', href: urls.resources },
  { label: 'nav.privacy', href: urls.privacy },
  { label: 'nav.terms', href: urls.terms },
];
