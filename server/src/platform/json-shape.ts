export interface JsonLimits {
  values: number;
  depth: number;
}

/**
 * Counts the values and levels of JSON text without building them, which takes a hundred times the
 * time and memory. It stops at the first limit passed. The text need not be valid.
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

function endOfString(text: string, start: number): number {
  let index = start + 1;
  while (index < text.length && text[index] !== '"') index += text[index] === '\\' ? 2 : 1;
  return index;
}
