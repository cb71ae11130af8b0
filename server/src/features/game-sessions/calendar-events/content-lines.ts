// Writes the lines of an iCalendar file (RFC 5545, section 3.1). No calendar library is used,
// because they fold lines one character at a time, which takes seconds for a long feed.

/** A line may have 75 octets, and a continuation line uses one of them for its leading space. */
const OCTETS_PER_LINE = 74;

function isInsideCharacter(octet: number | undefined): boolean {
  return octet !== undefined && (octet & 0b1100_0000) === 0b1000_0000;
}

/** Writes one property and its line ending. Long lines are folded, never inside a character. */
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

/** Writes a text property, escaping the characters that iCalendar treats as special. */
export function textLine(name: string, text: string): string {
  return contentLine(name, text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n'));
}

/** Writes a date and time property in UTC. */
export function instantLine(name: string, instant: Date): string {
  return contentLine(name, instant.toISOString().replace(/[-:]|\.\d+/g, ''));
}
