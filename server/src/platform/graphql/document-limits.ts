import {
  GraphQLError,
  Kind,
  Lexer,
  parse,
  Source,
  TokenKind,
  visit,
  type DocumentNode,
  type FieldNode,
  type SelectionSetNode,
} from 'graphql';
import { fragmentsOf } from './fragments';
import { limitExceeded, LIMITS, type LimitName } from './limits';

const OPENING = new Set([TokenKind.BRACE_L, TokenKind.BRACKET_L, TokenKind.PAREN_L]);
const CLOSING = new Set([TokenKind.BRACE_R, TokenKind.BRACKET_R, TokenKind.PAREN_R]);

/**
 * Checks the limits that keep parsing and validation cheap, and returns an error for the first one
 * broken. A syntax error is left for the parser to report.
 */
export function findBrokenDocumentLimit(text: string): GraphQLError | undefined {
  try {
    const limit = brokenByText(text) ?? brokenByTokens(text) ?? brokenByRepetition(parse(text));
    return limit && limitExceeded(limit);
  } catch (error) {
    if (error instanceof GraphQLError) return undefined;
    throw error;
  }
}

/** Lines are limited because graphql-js scans them again to locate each error. */
function brokenByText(text: string): LimitName | undefined {
  if (text.length > LIMITS.documentLength) return 'documentLength';
  return text.split(/\r\n|[\n\r]/).length > LIMITS.lines ? 'lines' : undefined;
}

/**
 * Nesting is limited because the parser recurses at each bracket. Name length is limited because a
 * response repeats a name for every object.
 */
function brokenByTokens(text: string): LimitName | undefined {
  const lexer = new Lexer(new Source(text));
  let count = 0;
  let nesting = 0;
  for (let token = lexer.advance(); token.kind !== TokenKind.EOF; token = lexer.advance()) {
    count += 1;
    if (OPENING.has(token.kind)) nesting += 1;
    if (CLOSING.has(token.kind)) nesting -= 1;

    if (count > LIMITS.tokens) return 'tokens';
    if (nesting > LIMITS.nesting) return 'nesting';
    if (token.kind === TokenKind.NAME && token.value.length > LIMITS.nameLength)
      return 'nameLength';
  }
  return undefined;
}

/** Validation compares every pair of fields with the same response name, in quadratic time. */
function brokenByRepetition(document: DocumentNode): LimitName | undefined {
  const fragments = fragmentsOf(document);
  const pending: SelectionSetNode[][] = [];
  visit(document, { SelectionSet: (set) => void pending.push([set]) });

  let steps = 0;
  for (const sets of pending) {
    const { groups, selectionCount } = groupFields(sets, fragments);
    steps += selectionCount;
    for (const group of groups.filter(({ length }) => length > 1)) {
      for (const field of group) steps += (group.length - 1) * stepsToCompare(field);
      pending.push(group.flatMap(({ selectionSet }) => selectionSet ?? []));
    }
    if (steps > LIMITS.repetition) return 'repetition';
  }
  return undefined;
}

/** Arguments are compared by printing them, so they count by their length. */
function stepsToCompare(field: FieldNode): number {
  const start = field.arguments?.at(0)?.loc?.start ?? 0;
  const end = field.arguments?.at(-1)?.loc?.end ?? 0;
  return 1 + end - start;
}

/** Groups the fields of these selection sets and their fragments by their name in the response. */
function groupFields(
  sets: SelectionSetNode[],
  fragments: Map<string, SelectionSetNode>,
): { groups: FieldNode[][]; selectionCount: number } {
  const groups = new Map<string, FieldNode[]>();
  const allSets = new Set(sets);
  let selectionCount = 0;
  for (const { selections } of allSets) {
    selectionCount += selections.length;
    for (const node of selections) {
      if (node.kind === Kind.FIELD) {
        const key = (node.alias ?? node.name).value;
        const group = groups.get(key) ?? [];
        group.push(node);
        groups.set(key, group);
      } else {
        const isInline = node.kind === Kind.INLINE_FRAGMENT;
        const inner = isInline ? node.selectionSet : fragments.get(node.name.value);
        if (inner) allSets.add(inner);
      }
    }
  }
  return { groups: [...groups.values()], selectionCount };
}
