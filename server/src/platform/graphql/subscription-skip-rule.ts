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
 * graphql-js throws while validating a subscription whose root field has `@skip` or `@include` with
 * anything but a Boolean literal. This rule makes that a validation error, not a server error.
 */
export const subscriptionSkipRule: ValidationRule = (context) => ({
  Document(document): DocumentNode | undefined {
    if (!document.definitions.some(isSubscription)) return undefined;
    try {
      validate(context.getSchema(), document, [SingleFieldSubscriptionsRule]);
      return undefined;
    } catch (error) {
      context.reportError(error as GraphQLError);
      // The other rules continue with the returned document, so an empty one stops them throwing.
      return { ...document, definitions: [] };
    }
  },
});

function isSubscription(node: DefinitionNode): boolean {
  return (
    node.kind === Kind.OPERATION_DEFINITION && node.operation === OperationTypeNode.SUBSCRIPTION
  );
}
