import { ApolloLink, ServerError } from '@apollo/client';
import { tap } from 'rxjs';
import {
  recordSignedInUser,
  pageUserId,
  signInRecheckRequests,
  VIEWER_HEADER,
} from '../viewer/page-user';
import { addHeader } from './add-header';
import { hasErrorCode } from './error-codes';

/** The server sends this HTTP status with a VIEWER_CHANGED error. */
const CONFLICT = 409;

/** Sends the id of the user whom the page shows, and checks each answer for a change of user. */
export const viewerLink = new ApolloLink((operation, forward) => {
  if (operation.getContext().isRecheck) return forward(operation);

  const userId = pageUserId();
  if (userId) addHeader(operation, VIEWER_HEADER, userId);

  return forward(operation).pipe(
    tap({
      next(answer) {
        // A request that the user did not make must not reload the page under a half-written form.
        const isSignedOut =
          hasErrorCode(answer, 'UNAUTHENTICATED') && !operation.getContext().isBackground;
        if (isSignedOut || hasErrorCode(answer, 'VIEWER_CHANGED')) signInRecheckRequests.next();
        // Skip answers that may mislead: `viewer` is also null after an error, and a visitor's
        // request may be answered after they sign in.
        if (answer.errors || pageUserId() !== userId) return;
        const viewer = answer.data?.viewer as { id?: string } | null | undefined;
        if (viewer === null || viewer?.id) recordSignedInUser(viewer?.id ?? null);
      },
      error(error) {
        if (ServerError.is(error) && error.statusCode === CONFLICT) signInRecheckRequests.next();
      },
    }),
  );
});
