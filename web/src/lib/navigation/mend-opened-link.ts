import { withoutTrailingPunctuation } from '../../../../rules/links';

/** Other parameters, such as a search, can end with punctuation of their own. */
const ENDS_WITH_OUR_VALUE = /^$|[?&](token|setting|tab)=[^&]*$/;

/** Drops a full stop or bracket that a chat or mail program took into a link to this site. */
export function mendOpenedLink(): void {
  const { pathname, search, hash } = window.location;
  if (!ENDS_WITH_OUR_VALUE.test(search)) return;
  const address = pathname + search + hash;
  // The browser has percent-encoded any quotes, angle brackets, ellipses and direction marks.
  const mended = withoutTrailingPunctuation(
    address.replace(/(%(22|27|3E|20|C2%BB|E2%80%[89A]\w)[.,]?){1,3}$/i, ''),
  );
  if (mended !== address)
    window.history.replaceState(window.history.state, '', window.location.origin + mended);
}
