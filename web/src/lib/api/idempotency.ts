import { ApolloLink, makeVar, ServerError } from '@apollo/client';
import { RetryLink } from '@apollo/client/link/retry';
import { tap } from 'rxjs';
import { pageUserId } from '../viewer/page-user';
import { addHeader } from './add-header';
import { hasErrorCode } from './error-codes';

const KEY_HEADER = 'Idempotency-Key';

/** Set when someone does again what had seemed to fail, and the server says that it had not. */
export const wasAlreadySaved = makeVar(false);

interface Attempt {
  /** The operation and its variables. */
  request: string;
  key: string;
}

/** The mutations that may or may not have acted, oldest first. */
let unanswered: Attempt[] = [];

/** `crypto.randomUUID` is missing on a plain-http address, and this is not. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function isReplay(operation: ApolloLink.Operation): boolean {
  const { response } = operation.getContext() as { response?: Response };
  return response?.headers.has('Idempotent-Replayed') ?? false;
}

function forget(attempts: Attempt[]): void {
  unanswered = unanswered.filter((attempt) => !attempts.includes(attempt));
}

/**
 * Gives each signed-in mutation a key, under which the server acts once. Repeating a mutation whose
 * answer was lost reuses its key. Any other mutation is a new action, and gets a new one.
 */
export const idempotencyKeys = new ApolloLink((operation, forward) => {
  if (!pageUserId()) return forward(operation);

  const request = JSON.stringify([operation.operationName, operation.variables]);
  const repeated = unanswered.find((attempt) => attempt.request === request);
  const attempt = repeated ?? { request, key: newKey() };
  // Someone who goes on to do something else is no longer retrying what failed before it.
  const abandoned = repeated ? [] : [...unanswered];
  forget([attempt]);

  addHeader(operation, KEY_HEADER, attempt.key);
  return forward(operation).pipe(
    tap({
      next(answer) {
        // The server can fail after it has committed.
        if (hasErrorCode(answer, 'UNAVAILABLE', 'INTERNAL_SERVER_ERROR')) unanswered.push(attempt);
        else forget(abandoned);
        if (repeated && isReplay(operation)) wasAlreadySaved(true);
      },
      error: () => unanswered.push(attempt),
    }),
  );
});

/** Sends a mutation again when the connection or a proxy fails. Only its key makes that safe. */
export const retryKeyedMutations = new RetryLink({
  delay: { initial: 300 },
  attempts: {
    max: 3,
    retryIf(error, operation) {
      const isRefused = ServerError.is(error) && error.statusCode < 500;
      return !isRefused && KEY_HEADER in (operation.getContext().headers ?? {});
    },
  },
});
