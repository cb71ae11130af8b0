import { domainToUnicode } from 'node:url';
import { withoutInvisible } from '../../../../rules/text';

/** Matches `Ann Lee <ann@example.com>`. Outside quotes, a name cannot look like an address. */
const NAMED_ADDRESS =
  /^(?:"[^"]*"|[^<>@"]*|(?<same>[^<>\s]+) ?(?=<\k<same>>))\s*<(?<address>[^<>]*)>$/;

/** Returns the address in pasted text, without a name, `mailto:` or the sentence's punctuation. */
export function addressIn(text: string): string {
  const visible = withoutInvisible(text).replace('＠', '@').trim();
  const bare = visible.replace(/[.,;]$/, '');
  const address = NAMED_ADDRESS.exec(bare)?.groups?.address ?? bare;
  return address.trim().replace(/^mailto:/i, '');
}

/** Gives every spelling of one mailbox the same text: lower case, with its domain in Unicode. */
export function canonicalEmail(text: string): string {
  const address = addressIn(text).normalize().toLowerCase();
  const start = address.lastIndexOf('@') + 1;
  const domain = address.slice(start);
  // The converter reads a URL's host, so it would cut a domain at a slash and rewrite numbers.
  const isInternational = /xn--|[^ -~]/.test(domain) && !/[/\\?#:%]/.test(domain);
  return isInternational ? address.slice(0, start) + (domainToUnicode(domain) || domain) : address;
}

/** Splits text at these characters, except inside quotes. */
function splitAt(separators: string, text: string): string[] {
  const parts = text.match(new RegExp(`(?:"[^"]*"|[^${separators}])+`, 'g')) ?? [];
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** A dot inside a word suggests an address that lacks its @, which must not pass as a name. */
function isOneNamedAddress(text: string): boolean {
  const name = text.slice(0, text.indexOf('<')).replace(/"[^"]*"/, '');
  return NAMED_ADDRESS.test(text) && !(name.includes(',') && /\w\.\w\w/.test(name));
}

function entriesInLine(text: string): string[] {
  // A row from a spreadsheet has tabs between its cells.
  const cells = text.split('\t').filter((cell) => cell.includes('@'));
  if (text.includes('\t') && cells.length > 0) return cells.flatMap(entriesInLine);
  // Outlook writes `Lee, Ann <ann@example.com>` without quotes.
  if (isOneNamedAddress(text)) return [text];
  return splitAt(',', text).flatMap((entry) => {
    const words = entry.split(/\s+/);
    return !NAMED_ADDRESS.test(entry) && words.every((word) => word.includes('@')) ? words : entry;
  });
}

/**
 * Splits a pasted list of addresses into its entries. It drops nothing but names, so each entry
 * must still be checked.
 */
export function splitAddressList(text: string): string[] {
  return splitAt(';\\r\\n', withoutInvisible(text)).flatMap(entriesInLine);
}
