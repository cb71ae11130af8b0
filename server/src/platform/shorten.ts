/**
 * Cuts the middle out of a long text, so that an error message never quotes a large input whole.
 */
export function shorten(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const kept = Math.floor((maxLength - 1) / 2);
  return `${text.slice(0, kept)}…${text.slice(-kept)}`.toWellFormed();
}
