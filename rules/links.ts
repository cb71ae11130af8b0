import { withoutInvisible } from './text';

/** A link in a chat or a mail often takes in the punctuation of the sentence around it. */
const TRAILING_PUNCTUATION = /[\s.,;:!?)\]>'"’”»…*]{1,10}$/;

/** Returns the token or id that ends one of our own links, without any punctuation after it. */
export function withoutTrailingPunctuation(text: string): string {
  return withoutInvisible(text).trim().replace(TRAILING_PUNCTUATION, '');
}
