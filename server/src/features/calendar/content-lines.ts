// The lines of an iCalendar file, as RFC 5545 section 3.1 has them. They are written here because
// calendar libraries fold text a character at a time, which takes seconds for a long feed.

/** A line may have 75, and each after the first starts with a space. */
const OCTETS_PER_LINE = 74;

function isInsideCharacter(octet: number | undefined): boolean {
  return octet !== undefined && (octet & 0b1100_0000) === 0b1000_0000;
}

/** One property, folded between characters, with its line ending. */
export function contentLine(name: string, value: string): string {
  const octets = Buffer.from(`${name}:${value}`);
  const lines: string[] = [];
  let start = 0;
  while (start < octets.length) {
    let end = start + OCTETS_PER_LINE;
    while (isInsideCharacter(octets[end])) end -= 1;
    lines.push(octets.toString('utf8', start, end));
    start = end;
  }
  return `${lines.join('\r\n ')}\r\n`;
}

/** A property whose value is someone's text, which stays text whatever is in it. */
export function textLine(name: string, text: string): string {
  return contentLine(name, text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n'));
}

/** A property whose value is an instant, in UTC. */
export function instantLine(name: string, instant: Date): string {
  return contentLine(name, instant.toISOString().replace(/[-:]|\.\d+/g, ''));
}
