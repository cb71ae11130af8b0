import { ApolloLink, ServerError } from '@apollo/client';
import { tap } from 'rxjs';
import { noteSignedInUser, pageUserId, signInDoubts, VIEWER_HEADER } from '../viewer/page-user';
import { addHeader } from './add-header';
import { hasErrorCode } from './error-codes';

/** The status that comes with VIEWER_CHANGED. */
const CONFLICT = 409;

/** Tells the server whom the page shows, and reads from each answer whether that still holds. */
export const viewerLink = new ApolloLink((operation, forward) => {
  if (operation.getContext().isRecheck) return forward(operation);

  const userId = pageUserId();
  if (userId) addHeader(operation, VIEWER_HEADER, userId);

  return forward(operation).pipe(
    tap({
      next(answer) {
        if (hasErrorCode(answer, 'UNAUTHENTICATED', 'VIEWER_CHANGED')) signInDoubts.next();
        // A failed field is null too, and an answer to a visitor may arrive after they sign in.
        if (answer.errors || pageUserId() !== userId) return;
        const viewer = answer.data?.viewer as { id?: string } | null | undefined;
        if (viewer === null || viewer?.id) noteSignedInUser(viewer?.id ?? null);
      },
      error(error) {
        if (ServerError.is(error) && error.statusCode === CONFLICT) signInDoubts.next();
      },
    }),
  );
});
