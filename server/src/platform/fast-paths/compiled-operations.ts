import {
  execute,
  getVariableValues,
  Kind,
  locatedError,
  valueFromASTUntyped,
  visit,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLError,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Context } from '../context';
import { bytesHeldBy } from '../graphql/document-cache';
import type { ValidOperation } from '../graphql/operation-size';

/** Compiling costs as much as tens of runs, so only operations that recur are compiled. */
const USES_BEFORE_COMPILING = 3;
const MAX_SELECTIONS = 400;
const MAX_BYTES_KEPT = 24_000_000;
/** An estimate of the source, bytecode and closures that one selection compiles to. */
const BYTES_PER_SELECTION = 5000;

export type Run = (context: Context, root?: unknown) => Promise<ExecutionResult>;

/**
 * Compiles frequent operations to JavaScript with graphql-jit. No results are cached, so every
 * resolver and access check runs each time. The cache key is the operation's parsed node.
 */
export class CompiledOperations {
  private readonly uses = new WeakMap<OperationDefinitionNode, number>();
  private readonly compiled = new LRUCache<OperationDefinitionNode, CompiledQuery>({
    maxSize: MAX_BYTES_KEPT,
  });

  /** Returns a compiled way to run this request, or undefined if graphql-js should run it. */
  find(request: ValidOperation): Run | undefined {
    const { schema, document, operation } = request;
    const compiled = this.compiled.get(operation) ?? this.compileIfFrequent(request);
    if (!compiled) return undefined;

    // Invalid variables are left to graphql-js, so that the error is worded as usual.
    const variableValues = { ...defaultsOf(operation), ...request.variables };
    const definitions = operation.variableDefinitions ?? [];
    if (getVariableValues(schema, definitions, variableValues, { maxErrors: 1 }).errors)
      return undefined;

    return async (contextValue, rootValue) => {
      const result = await compiled.query(rootValue, contextValue, variableValues);
      // An error with no cause comes from graphql-jit itself, and graphql-js may not raise it.
      // Running the operation again is safe, because only reads are compiled.
      if (result.errors?.some(({ originalError }) => !originalError)) {
        const operationName = operation.name?.value;
        return execute({
          schema,
          document,
          operationName,
          variableValues,
          contextValue,
          rootValue,
        });
      }
      return result.errors ? { ...result, errors: result.errors.map(toGraphQLError) } : result;
    };
  }

  private compileIfFrequent(request: ValidOperation): CompiledQuery | undefined {
    const { schema, document, operation } = request;
    const uses = (this.uses.get(operation) ?? 0) + 1;
    this.uses.set(operation, uses % USES_BEFORE_COMPILING);
    if (uses < USES_BEFORE_COMPILING) return undefined;

    const selections = countSelections(request);
    if (selections > MAX_SELECTIONS || !isSafeToCompile(document)) return undefined;
    const compiled = compileQuery(schema, document, operation.name?.value);
    if (!isCompiledQuery(compiled)) return undefined;
    // The compiled code keeps its whole document in memory.
    const size = bytesHeldBy(document) + selections * BYTES_PER_SELECTION;
    this.compiled.set(operation, compiled, { size });
    return compiled;
  }
}

/** graphql-jit ignores the default of a variable that cannot be null. */
function defaultsOf({
  variableDefinitions = [],
}: OperationDefinitionNode): Record<string, unknown> {
  const defaults: Record<string, unknown> = {};
  for (const { variable, defaultValue } of variableDefinitions) {
    if (defaultValue) defaults[variable.name.value] = valueFromASTUntyped(defaultValue);
  }
  return defaults;
}

/** graphql-jit's errors look like a GraphQLError, but are not instances of it. */
function toGraphQLError(error: GraphQLError): GraphQLError {
  const { originalError, locations, path } = error;
  return Object.assign(locatedError(originalError, null, path), {
    locations,
  });
}

/**
 * graphql-jit writes the document into source code, so it must have no string literals and no names
 * like __proto__. Directives are allowed only on leaf fields, because graphql-jit loses fields when
 * a fragment is skipped in one place and used in another.
 */
function isSafeToCompile(document: DocumentNode): boolean {
  let isSafe = true;
  visit(document, {
    enter(node) {
      const hasDirectives = 'directives' in node && Boolean(node.directives?.length);
      const isLeaf = node.kind === Kind.FIELD && !node.selectionSet;
      if (hasDirectives && !isLeaf) isSafe = false;
    },
    StringValue() {
      isSafe = false;
    },
    Name({ value }) {
      if (value in Object.prototype || /^__(?!typename$)/.test(value)) isSafe = false;
    },
  });
  return isSafe;
}

/**
 * Counts selections with fragments expanded, because code is generated for every spread and a short
 * document could produce a lot. Counting stops just past MAX_SELECTIONS.
 */
function countSelections({ document, operation }: ValidOperation): number {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  let selections = 0;
  const fits = (set: SelectionSetNode | undefined): boolean =>
    (set?.selections ?? []).every((node) => {
      const inner =
        node.kind === Kind.FRAGMENT_SPREAD
          ? fragments.find(({ name }) => name.value === node.name.value)
          : node;
      selections += 1;
      return selections <= MAX_SELECTIONS && fits(inner?.selectionSet);
    });
  fits(operation.selectionSet);
  return selections;
}
