export interface JsonLimits {
  values: number;
  depth: number;
}

/**
 * Counts the values and nesting levels in JSON text, which need not be valid. It stops as soon as a
 * limit is passed. Parsing the text instead would take far more time and memory.
 */
export function scanJson(text: string, limits: JsonLimits): JsonLimits {
  const found = { values: 1, depth: 0 };
  let depth = 0;
  for (let index = 0; index < text.length; index += 1) {
    const character = text[index];
    if (character === '"') {
      index = endOfString(text, index);
    } else if (character === ']' || character === '}') {
      depth -= 1;
    } else if (character === ',' || character === '[' || character === '{') {
      if (character !== ',') depth += 1;
      found.values += 1;
      found.depth = Math.max(found.depth, depth);
      if (found.values > limits.values || found.depth > limits.depth) break;
    }
  }
  return found;
}

/** Jumps from one quotation mark to the next, because most of a large file is inside strings. */
function endOfString(text: string, start: number): number {
  let quote = text.indexOf('"', start + 1);
  while (quote !== -1 && isEscaped(text, quote)) quote = text.indexOf('"', quote + 1);
  return quote === -1 ? text.length : quote;
}

function isEscaped(text: string, index: number): boolean {
  let backslashes = 0;
  while (text[index - backslashes - 1] === '\\') backslashes += 1;
  return backslashes % 2 === 1;
}
