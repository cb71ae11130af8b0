import type { ErrorRequestHandler } from 'express';
import { GraphQLError } from 'graphql';
import { englishMessage, type MessageKey } from '../../../../rules/error-messages';
import { Refusal } from '../../platform/refusal';

const DOWNLOAD_PATH = /\.(pdf|json|csv|ics|ctbackup)$/;

const STATUSES = { UNAUTHENTICATED: 401, FORBIDDEN: 403, NOT_FOUND: 404, RATE_LIMITED: 429 };

/** Refuses a download. A script gets `message` as JSON, and a person gets a page with the reason. */
export class DownloadRefused extends GraphQLError {
  readonly status: number;

  constructor(
    code: keyof typeof STATUSES,
    readonly reason: MessageKey,
    message = englishMessage(reason),
  ) {
    super(message, { extensions: { code } });
    this.status = STATUSES[code];
  }
}

export function signInNeeded(message?: string): DownloadRefused {
  return new DownloadRefused('UNAUTHENTICATED', 'downloadNeedsSignIn', message);
}

/** Only numbers are passed on, because the page must not show text from its own address. */
function reasonOf(error: unknown): Record<string, string> | null {
  if (error instanceof DownloadRefused) return { reason: error.reason };
  const [problem] = error instanceof Refusal ? error.problems : [];
  if (!problem) return null;
  if (problem.code !== 'RATE_LIMITED') return { reason: 'downloadDamaged' };
  const numbers = Object.entries(problem.params ?? {}).map(
    ([name, value]) => [name, String(value)] as const,
  );
  return { ...Object.fromEntries(numbers), reason: problem.messageKey };
}

/** Sends a browser whose download was refused to a page that says why, in its user's language. */
export const explainRefusedDownloads: ErrorRequestHandler = (error, request, response, next) => {
  const isBrowser =
    DOWNLOAD_PATH.test(request.path) && request.accepts(['json', 'html']) === 'html';
  const reason = isBrowser && !response.headersSent && reasonOf(error);
  if (reason) response.redirect(303, `/download-refused?${new URLSearchParams(reason).toString()}`);
  else next(error);
};
