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

/** Compiling costs as much as tens of runs, so an operation must first show that it comes often. */
const USES_BEFORE_COMPILING = 3;
const MAX_SELECTIONS = 400;
const MAX_BYTES_KEPT = 24_000_000;
/** The source, bytecode and closures that one selection becomes. */
const BYTES_PER_SELECTION = 5000;

export type Run = (context: Context, root?: unknown) => Promise<ExecutionResult>;

/**
 * Turns frequent operations into JavaScript with graphql-jit. Only the code is kept: every
 * resolver and access check runs each time. Operations are known by their parsed node.
 */
export class CompiledOperations {
  private readonly uses = new WeakMap<OperationDefinitionNode, number>();
  private readonly compiled = new LRUCache<OperationDefinitionNode, CompiledQuery>({
    maxSize: MAX_BYTES_KEPT,
  });

  /** The quick way to run this request, or nothing if graphql-js should. */
  find(request: ValidOperation): Run | undefined {
    const { schema, document, operation } = request;
    const compiled = this.compiled.get(operation) ?? this.compileIfFrequent(request);
    if (!compiled) return undefined;

    // graphql-js is the updateFor of variables, and words the refusal.
    const variableValues = { ...defaultsOf(operation), ...request.variables };
    const definitions = operation.variableDefinitions ?? [];
    if (getVariableValues(schema, definitions, variableValues, { maxErrors: 1 }).errors)
      return undefined;

    return async (contextValue, rootValue) => {
      const result = await compiled.query(rootValue, contextValue, variableValues);
      // An error with no cause is graphql-jit's own, and graphql-js may not agree with it.
      // Running again is safe, because only reads are compiled.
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
    if (selections > MAX_SELECTIONS || !isPlain(document)) return undefined;
    const compiled = compileQuery(schema, document, operation.name?.value);
    if (!isCompiledQuery(compiled)) return undefined;
    // The code keeps its whole document alive.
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

/** graphql-jit's errors only look like the real class. */
function toGraphQLError(error: GraphQLError): GraphQLError {
  const { originalError, locations, path } = error;
  return Object.assign(locatedError(originalError, null, path), {
    locations,
  });
}

/**
 * A document is written into code, so it may bring names, but no text and nothing like __proto__.
 * It may skip only a value: graphql-jit loses fields when a fragment is skipped in one place.
 */
function isPlain(document: DocumentNode): boolean {
  let isPlainSoFar = true;
  visit(document, {
    enter(node) {
      const hasDirectives = 'directives' in node && Boolean(node.directives?.length);
      const isValue = node.kind === Kind.FIELD && !node.selectionSet;
      if (hasDirectives && !isValue) isPlainSoFar = false;
    },
    StringValue() {
      isPlainSoFar = false;
    },
    Name({ value }) {
      if (value in Object.prototype || /^__(?!typename$)/.test(value)) isPlainSoFar = false;
    },
  });
  return isPlainSoFar;
}

/**
 * Code is made for a fragment wherever it is spread, so a short document could make a lot.
 * Counting stops just past the most that is compiled.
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
