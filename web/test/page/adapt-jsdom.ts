import type { DOMWindow } from 'jsdom';

function doNothing(): void {}

/** Each page is the only tab of its browser, so nobody hears what it broadcasts. */
class UnheardChannel {
  postMessage = doNothing;
  close = doNothing;
}

/** Adds what the app needs of a browser and jsdom lacks. With no layout, there is nothing to scroll. */
export function fillJsdomGaps(window: DOMWindow): void {
  Object.assign(window, {
    BroadcastChannel: UnheardChannel,
    TextDecoder,
    TextEncoder,
    scrollTo: doNothing,
    structuredClone,
  });
  window.Element.prototype.scrollIntoView = doNothing;
}

/**
 * Leaves style sheets to the browser tests. jsdom ignores media queries, so it gets them wrong, and
 * matching them for every click and every search by role would take most of a test's time.
 */
export function ignoreStyleSheets(window: DOMWindow): void {
  window.getComputedStyle = (element) => (element as HTMLElement).style;
}
