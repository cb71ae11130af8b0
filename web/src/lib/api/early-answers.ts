// app/head-start.ts sends the first page's queries before the app has loaded, and leaves them here.
import type { ApolloLink } from '@apollo/client';

export interface EarlyRequest {
  operationName: string;
  variables: Record<string, unknown>;
}

/** A request that the server refused gives null, so that the app sends it again and says why. */
export type EarlyAnswer = Promise<ApolloLink.Result | null>;

declare global {
  interface Window {
    earlyAnswers?: Map<string, EarlyAnswer>;
  }
}

function keyOf({ operationName, variables }: Partial<EarlyRequest>): string {
  return JSON.stringify([operationName, variables]);
}

export function keepEarlyAnswer(request: EarlyRequest, answer: EarlyAnswer): void {
  window.earlyAnswers ??= new Map();
  window.earlyAnswers.set(keyOf(request), answer);
}

/** Each answer is given once, because whoever asks again wants a newer one. */
export function takeEarlyAnswer(request: Partial<EarlyRequest>): EarlyAnswer | undefined {
  const answer = window.earlyAnswers?.get(keyOf(request));
  window.earlyAnswers?.delete(keyOf(request));
  return answer;
}

export function dropEarlyAnswers(): void {
  window.earlyAnswers?.clear();
}
