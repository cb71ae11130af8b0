import { paced } from '../pacing';
import { jsonBytes, PIECE_BYTES } from './json-bytes';

/** Like `JSON.stringify`, but lets other requests run while it writes a long answer. */
export async function writeAnswer(answer: object): Promise<string> {
  const pieces: string[] = [];
  for await (const piece of paced(piecesOf(answer))) pieces.push(piece);
  return pieces.join('');
}

function* piecesOf(value: unknown): Generator<string> {
  const isContainer = typeof value === 'object' && value !== null;
  if (!isContainer || jsonBytes(value, PIECE_BYTES) <= PIECE_BYTES) {
    yield JSON.stringify(value);
    return;
  }

  const isList = Array.isArray(value);
  let separator = '';
  yield isList ? '[' : '{';
  for (const [key, member] of Object.entries(value) as [string, unknown][]) {
    if (member === undefined && !isList) continue;
    yield isList ? separator : `${separator}${JSON.stringify(key)}:`;
    yield* piecesOf(member ?? null);
    separator = ',';
  }
  yield isList ? ']' : '}';
}
