import { ApolloLink, makeVar, ServerError } from '@apollo/client';
import { Subject, tap } from 'rxjs';

/** Set while the latest request to the server has failed to reach it, on a device that works offline. */
export const isOffline = makeVar(false);

/** Emits when the socket opens again after it was lost. */
export const reconnections = new Subject<void>();

/** Browsers give a service worker only to https and localhost. Elsewhere the site needs a connection. */
export function worksOffline(): boolean {
  return 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
}

/** A proxy that has lost the server answers with a status of 500 or more. */
export function isConnectionFailure(error: unknown): boolean {
  return !ServerError.is(error) || error.statusCode >= 500;
}

export const watchConnection = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    tap({
      next: () => isOffline(false),
      error: (error) => isOffline(worksOffline() && isConnectionFailure(error)),
    }),
  ),
);
