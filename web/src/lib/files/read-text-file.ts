/** Returns a UTF-8 file's text without its byte order mark, or null if it cannot be read as that. */
export async function readTextFile(file: Blob): Promise<string | null> {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
    // UTF-16 with no byte order mark can be valid UTF-8, with a NUL beside each letter.
    return text.includes('\0') ? null : text;
  } catch {
    return null;
  }
}
