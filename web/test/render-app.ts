import '@testing-library/jest-dom';
import fs from 'node:fs';
import { Script } from 'node:vm';
import {
  configure,
  waitFor,
  within,
  type BoundFunctions,
  type queries,
} from '@testing-library/dom';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import { CookieJar, JSDOM, VirtualConsole, type DOMWindow } from 'jsdom';
import type { ApiClient } from '../../server/test/api-client';
import { fillJsdomGaps, ignoreStyleSheets } from './page/adapt-jsdom';
import { APP_SCRIPT, SITE_URL } from './site';

export interface Page {
  screen: BoundFunctions<typeof queries>;
  user: UserEvent;
  location: Location;
  /** Retries until `check` stops throwing. */
  waitFor: (check: () => void) => Promise<void>;
}

// Only a failing test waits this long.
configure({ asyncUtilTimeout: 30_000 });

// The app awaits at its top level, which a script may do only inside a function.
const source = `(async () => { 'use strict'; ${fs.readFileSync(APP_SCRIPT, 'utf8')}\n})()`;
const app = new Script(source, { filename: APP_SCRIPT });

const openWindows: DOMWindow[] = [];
const complaints: unknown[] = [];

afterEach(() => {
  for (const window of openWindows.splice(0)) window.close();
  expect(complaints.splice(0)).toEqual([]);
});

/** Keeps a page's warnings and uncaught errors, which fail the test. */
function strictConsole(): VirtualConsole {
  const keep = (...parts: unknown[]): void => void complaints.push(parts);
  return new VirtualConsole().on('warn', keep).on('error', keep).on('jsdomError', keep);
}

/**
 * Loads the whole app at `path`, as a visitor or as someone signed in. The app keeps one user and
 * one socket for the life of a page, so each call gets a jsdom window of its own.
 *
 * A suite that calls this starts with the `@jest-environment node` comment.
 */
export async function renderApp(path: string, options: { as?: ApiClient } = {}): Promise<Page> {
  const cookieJar = new CookieJar();
  if (options.as) cookieJar.setCookieSync(options.as.cookie, SITE_URL);

  const dom = new JSDOM('<!doctype html><div id="root"></div>', {
    url: SITE_URL + path,
    cookieJar,
    virtualConsole: strictConsole(),
    runScripts: 'outside-only',
    pretendToBeVisual: true,
  });
  openWindows.push(dom.window);
  fillJsdomGaps(dom.window);
  ignoreStyleSheets(dom.window);
  await app.runInContext(dom.getInternalVMContext());

  const { document, location } = dom.window;
  const screen = within(document.body);
  await screen.findByRole('main');
  return {
    screen,
    user: userEvent.setup({ document }),
    location,
    waitFor: (check) => waitFor(check, { container: document.body }),
  };
}
