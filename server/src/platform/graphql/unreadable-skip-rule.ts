import {
  Kind,
  OperationTypeNode,
  SingleFieldSubscriptionsRule,
  validate,
  type DefinitionNode,
  type DocumentNode,
  type GraphQLError,
  type ValidationRule,
} from 'graphql';

/**
 * graphql-js throws while it validates a subscription whose root has `@skip` or `@include` with
 * anything but a plain Boolean, and Apollo takes that for a fault of ours. This reports it instead.
 */
export const unreadableSkipRule: ValidationRule = (context) => ({
  Document(document): DocumentNode | undefined {
    if (!document.definitions.some(isSubscription)) return undefined;
    try {
      validate(context.getSchema(), document, [SingleFieldSubscriptionsRule]);
      return undefined;
    } catch (error) {
      context.reportError(error as GraphQLError);
      // The other rules go on with what is returned, so they are left nothing to throw about.
      return { ...document, definitions: [] };
    }
  },
});

function isSubscription(node: DefinitionNode): boolean {
  return (
    node.kind === Kind.OPERATION_DEFINITION && node.operation === OperationTypeNode.SUBSCRIPTION
  );
}
