import { ApolloLink } from '@apollo/client';
import { from, lastValueFrom, Subject, timeout } from 'rxjs';

/** After this long an answer counts as lost, so that a dead connection cannot hold up the rest. */
const ANSWER_TIMEOUT_MS = 60_000;

/** This emits whenever a mutation has been answered. */
export const mutationAnswers = new Subject<void>();

let lastQueued: Promise<unknown> = Promise.resolve();
let unsentCount = 0;

/** Sends each mutation after the previous one is answered, so that they run in order. */
export const mutationQueue = new ApolloLink((operation, forward) => {
  unsentCount += 1;
  const answer = lastQueued.then(() => {
    unsentCount -= 1;
    return lastValueFrom(forward(operation).pipe(timeout(ANSWER_TIMEOUT_MS)));
  });
  lastQueued = answer.then(
    () => mutationAnswers.next(),
    () => undefined,
  );
  return from(answer);
});

/** Resolves once every mutation made so far has been answered or has failed. */
export function mutationsAnswered(): Promise<unknown> {
  return lastQueued;
}

export function hasUnsentMutations(): boolean {
  return unsentCount > 0;
}
