import { lazy, type ComponentType, type ReactNode } from 'react';
import { Navigate, useRoutes, type RouteObject } from 'react-router-dom';
import { urls } from '../lib/urls';
import { AuthRedirect, RequireSignIn, VisitorsOnly } from './guards';
import { Shell } from './shell/shell';

function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, Component: lazy(load) };
}

const forEveryone = [
  { path: '/auth', Component: AuthRedirect },
  page('/about', () => import('../routes/about-page')),
  page('/rules', () => import('../routes/rules-page')),
  page('/community', () => import('../routes/community-page')),
  page('/privacy', () => import('../routes/privacy-page')),
  page('/terms', () => import('../routes/terms-page')),
  page('/resources', () => import('../routes/resources-page')),
  page('/resources/playbook', () => import('../routes/playbook-page')),
  page('/resources/cheatsheet', () => import('../routes/cheat-sheet-page')),
  page('/resources/adventure', () => import('../routes/adventure-page')),
  page('/forgot-password', () => import('../routes/forgot-password-page')),
  page('/reset-password', () => import('../routes/reset-password-page')),
  page('/invitation', () => import('../routes/invitation-page')),
  page('/unsubscribe', () => import('../routes/unsubscribe-page')),
  page('/auth/google/done', () => import('../routes/google-done-page')),
  page('*', () => import('../routes/not-found-page')),
];

const forVisitors = [
  page('/', () => import('../routes/home-page')),
  page('/login', () => import('../routes/login-page')),
  page('/signup', () => import('../routes/sign-up-page')),
];

const forPlayers = [
  page('/dashboard', () => import('../routes/dashboard-page')),
  page('/characters/create', () => import('../routes/create-character-page')),
  page('/characters/:id', () => import('../routes/character-page')),
  page('/sessions/create', () => import('../routes/create-session-page')),
  page('/sessions/find', () => import('../routes/find-sessions-page')),
  page('/sessions/:id', () => import('../routes/session-page')),
  page('/sessions/:id/edit', () => import('../routes/edit-session-page')),
  page('/sessions/:id/table', () => import('../routes/table-page')),
  page('/profile', () => import('../routes/profile-page')),
  page('/settings', () => import('../routes/settings-page')),
  page('/verify-email', () => import('../routes/verify-email-page')),
  page('/first-admin', () => import('../routes/first-admin-page')),
];

const forAdmins = [
  { path: '/admin', element: <Navigate to={urls.admin.overview} replace /> },
  { path: '/admin/settings', element: <Navigate to={urls.admin.classes} replace /> },
  page('/admin/dashboard', () => import('../routes/admin/overview-page')),
  page('/admin/users', () => import('../routes/admin/users-page')),
  page('/admin/games', () => import('../routes/admin/games-page')),
  page('/admin/query', () => import('../routes/admin/query-page')),
  page('/admin/audit', () => import('../routes/admin/audit-page')),
  page('/admin/site', () => import('../routes/admin/site-page')),
  page('/admin/backup', () => import('../routes/admin/backup-page')),
  page('/admin/settings/classes', () => import('../routes/admin/classes-page')),
  page('/admin/settings/subclasses', () => import('../routes/admin/subclasses-page')),
  page('/admin/settings/items', () => import('../routes/admin/items-page')),
  page('/admin/settings/backgrounds', () => import('../routes/admin/backgrounds-page')),
  page('/admin/settings/skills', () => import('../routes/admin/skills-page')),
  page('/admin/settings/transfer', () => import('../routes/admin/transfer-page')),
];

const AdminLayout = lazy(() => import('../routes/admin/admin-layout'));

const routes: RouteObject[] = [
  {
    Component: Shell,
    children: [
      ...forEveryone,
      { Component: VisitorsOnly, children: forVisitors },
      {
        Component: RequireSignIn,
        children: [...forPlayers, { Component: AdminLayout, children: forAdmins }],
      },
    ],
  },
];

/** A data router would add 18 kB to the home page, and Apollo already loads the data. */
export function AppRoutes(): ReactNode {
  return useRoutes(routes);
}
