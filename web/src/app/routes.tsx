import type { ReactNode } from 'react';
import { matchRoutes, useRoutes, type RouteObject } from 'react-router-dom';
import { page, type PageHandle } from '../lib/navigation/page-route';
import { AuthRedirect, RequireAccount, RequireSignIn, VisitorsOnly } from './guards';
import { Shell } from './shell/shell';

const forEveryone = [
  { path: '/auth', Component: AuthRedirect },
  page('/about', () => import('../routes/site/about-page')),
  page('/rules', () => import('../routes/resources/rules-page')),
  page('/community', () => import('../routes/site/community-page')),
  page('/privacy', () => import('../routes/site/privacy-page')),
  page('/terms', () => import('../routes/site/terms-page')),
  page('/resources', () => import('../routes/resources/resources-page')),
  page('/resources/playbook', () => import('../routes/resources/playbook-page')),
  page('/resources/cheatsheet', () => import('../routes/resources/cheat-sheet-page')),
  page('/resources/adventure', () => import('../routes/adventures/adventure-page')),
  page('/adventures', () => import('../routes/adventures/adventures-page')),
  page('/adventures/setting', () => import('../routes/adventures/setting-page')),
  page('/adventures/:id', () => import('../routes/adventures/adventure-page')),
  page('/bestiary', () => import('../routes/adventures/bestiary-page')),
  page('/bestiary/:id', () => import('../routes/adventures/creature-page')),
  page('/developers', () => import('../routes/site/api-guide-page')),
  page('/developers/bots', () => import('../routes/site/api-guide-page')),
  page('/developers/limits', () => import('../routes/site/api-guide-page')),
  page('/forgot-password', () => import('../routes/accounts/forgot-password-page')),
  page('/reset-password', () => import('../routes/accounts/reset-password-page')),
  page('/invitation', () => import('../routes/game-sessions/invitation-page')),
  page('/polls/:id', () => import('../routes/polls/poll-page')),
  page('/unsubscribe', () => import('../routes/accounts/unsubscribe-page')),
  page('/auth/google/done', () => import('../routes/accounts/google-done-page')),
  page('/download-refused', () => import('../routes/download-refused-page')),
  page('*', () => import('../routes/not-found-page')),
];

const forVisitors = [
  page('/', () => import('../routes/site/home-page')),
  page('/login', () => import('../routes/accounts/login-page')),
  page('/signup', () => import('../routes/accounts/sign-up-page')),
];

/** A temporary user can open these too. */
const forPlayers = [
  page('/dashboard', () => import('../routes/dashboard-page')),
  page('/characters/create', () => import('../routes/characters/create-character-page')),
  page('/characters/:id', () => import('../routes/characters/character-page')),
  page('/sessions/:id', () => import('../routes/game-sessions/session-page')),
  page('/sessions/:id/table', () => import('../routes/game-sessions/table-page')),
];

const forAccounts = [
  page('/sessions/create', () => import('../routes/game-sessions/create-session-page')),
  page('/sessions/find', () => import('../routes/game-sessions/find-sessions-page')),
  page('/sessions/:id/edit', () => import('../routes/game-sessions/edit-session-page')),
  page('/campaigns/create', () => import('../routes/campaigns/create-campaign-page')),
  page('/campaigns/:id', () => import('../routes/campaigns/campaign-page')),
  page('/campaigns/:id/edit', () => import('../routes/campaigns/edit-campaign-page')),
  page('/campaigns/:id/entries/:entryId', () => import('../routes/campaigns/case-entry-page')),
  page('/polls/create', () => import('../routes/polls/create-poll-page')),
  page('/adventures/:id/edit', () => import('../routes/adventures/edit-adventure-page')),
  page('/bestiary/:id/edit', () => import('../routes/adventures/edit-creature-page')),
  page('/profile', () => import('../routes/accounts/profile-page')),
  page('/settings', () => import('../routes/accounts/settings-page')),
  page('/verify-email', () => import('../routes/accounts/verify-email-page')),
  page('/first-admin', () => import('../routes/accounts/first-admin-page')),
  page('/admin/*', () => import('../routes/admin/admin-layout')),
];

const routes: RouteObject[] = [
  {
    Component: Shell,
    children: [
      ...forEveryone,
      { Component: VisitorsOnly, children: forVisitors },
      {
        Component: RequireSignIn,
        children: [...forPlayers, { Component: RequireAccount, children: forAccounts }],
      },
    ],
  },
];

/** A data router would add 18 kB to every page, and Apollo already loads the data. */
export function AppRoutes(): ReactNode {
  return useRoutes(routes);
}

/** Says whether a path leads to the dashboard, a sheet, a session or a table. */
export function isPlayerPage(pathname: string): boolean {
  return matchRoutes(forPlayers, pathname) !== null;
}

/** A failure is left for the page to meet, where it is explained. */
export async function preloadPage(pathname: string): Promise<void> {
  const handle = matchRoutes(routes, pathname)?.at(-1)?.route.handle as PageHandle | undefined;
  await handle?.preload();
}
