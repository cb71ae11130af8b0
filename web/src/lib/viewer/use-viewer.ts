import { createContext, use } from 'react';
import type { ViewerFragment } from './viewer.generated';

export const ViewerContext = createContext<ViewerFragment | null>(null);

/** Who is signed in, or null for a visitor. The shell shows no page until that is known. */
export function useViewer(): ViewerFragment | null {
  return use(ViewerContext);
}

/** For pages behind the sign-in guard. */
export function useSignedInViewer(): ViewerFragment {
  const viewer = useViewer();
  if (!viewer) throw new Error('This page must be inside RequireSignIn.');
  return viewer;
}
