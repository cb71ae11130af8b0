// A small script of its own, which runs while the app is still downloading. It asks for the first
// page's data, code and words before the app could. The app also works without it.
import type { Language } from '../../../rules/languages';
import { keepEarlyAnswer, type EarlyAnswer, type EarlyRequest } from '../lib/api/early-answers';
import { preferredLanguage } from '../lib/i18n/preferred-language';
import { readStored, SIGNED_OUT_KEY } from '../lib/storage';
import { showStoredTheme } from '../lib/stored-theme';
import { firstRequestOf } from './first-request';

export interface PageFiles {
  code: string[];
  words: Record<Language, string[]>;
}

export interface HeadStartPlan {
  /** The libraries' file, which is the smaller of the app's two. */
  libraries: string;
  /** The text of each query, by its name. */
  queries: Record<string, string>;
  /** The files of each page, by its path or the name of its first query. */
  pages: Record<string, PageFiles>;
}

/** The build fills this in. */
declare const PLAN: HeadStartPlan;
// The build writes the whole plan wherever it is named, so it is named once.
const plan = PLAN;

async function send(request: EarlyRequest): EarlyAnswer {
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...request, query: plan.queries[request.operationName] }),
  });
  return response.ok ? (response.json() as EarlyAnswer) : null;
}

function ask(request: EarlyRequest): void {
  // After a sign-out with no connection the cookie still works, until the app has had it removed.
  if (readStored(SIGNED_OUT_KEY)) return;
  const answer = send(request);
  // A failure is the app's to report, when it takes the answer.
  answer.catch(() => undefined);
  keepEarlyAnswer(request, answer);
}

function preload({ code, words }: PageFiles): void {
  for (const file of [...code, ...words[preferredLanguage()]]) {
    const link = document.createElement('link');
    link.rel = 'modulepreload';
    link.href = `/${file}`;
    document.head.append(link);
  }
}

/**
 * Files fetched at once would share the line with the app, and delay it. The libraries arrive a little
 * before the rest of it, so files fetched then come while the app starts.
 */
function whenLibrariesHaveArrived(work: () => void): void {
  const observer = new PerformanceObserver((list) => {
    if (!list.getEntries().some(({ name }) => name.endsWith(plan.libraries))) return;
    observer.disconnect();
    work();
  });
  observer.observe({ type: 'resource', buffered: true });
}

showStoredTheme();

const { pathname } = window.location;
ask({ operationName: 'Viewer', variables: {} });
const firstRequest = firstRequestOf(pathname);
if (firstRequest) ask(firstRequest);
const files = plan.pages[firstRequest?.operationName ?? pathname];
if (files) whenLibrariesHaveArrived(() => preload(files));
