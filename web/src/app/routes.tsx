import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import { Loading } from '../ui/loading';
import { CrashPage } from './crash-page';
import { AuthRedirect, RequireSignIn, VisitorsOnly } from './guards';
import { Shell } from './shell/shell';

function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, lazy: async () => ({ Component: (await load()).default }) };
}

const forEveryone = [
  { path: '/auth', Component: AuthRedirect },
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
  page('/sessions/create', () => import('../routes/create-session-page')),
  page('/sessions/find', () => import('../routes/find-sessions-page')),
  page('/sessions/:id', () => import('../routes/session-page')),
  page('/sessions/:id/edit', () => import('../routes/edit-session-page')),
  page('/first-admin', () => import('../routes/first-admin-page')),
];

export const routes: RouteObject[] = [
  {
    Component: Shell,
    HydrateFallback: Loading,
    ErrorBoundary: CrashPage,
    children: [
      {
        // A second boundary, inside the shell, so that a broken page keeps its header and footer.
        ErrorBoundary: CrashPage,
        children: [
          ...forEveryone,
          { Component: VisitorsOnly, children: forVisitors },
          { Component: RequireSignIn, children: forPlayers },
        ],
      },
    ],
  },
];
