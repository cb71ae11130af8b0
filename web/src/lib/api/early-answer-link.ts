import { ApolloLink } from '@apollo/client';
import { from, of, switchMap } from 'rxjs';
import { takeEarlyAnswer } from './early-answers';

/** Uses the answer to a query that was sent while the app was loading, if there is one. */
export const earlyAnswerLink = new ApolloLink((operation, forward) => {
  const early = takeEarlyAnswer(operation);
  if (!early) return forward(operation);
  return from(early).pipe(switchMap((answer) => (answer ? of(answer) : forward(operation))));
});
