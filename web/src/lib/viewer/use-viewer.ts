import { createContext, use } from 'react';
import type { ViewerFragment } from './viewer.generated';

export const ViewerContext = createContext<ViewerFragment | null>(null);

/** Returns the signed-in user, or null for a visitor. No page renders until that is known. */
export function useViewer(): ViewerFragment | null {
  return use(ViewerContext);
}

/** Use this only on pages that require a sign-in. */
export function useSignedInViewer(): ViewerFragment {
  const viewer = useViewer();
  if (!viewer) throw new Error('This page must be inside RequireSignIn.');
  return viewer;
}
