import { Kind, type DocumentNode, type SelectionSetNode } from 'graphql';

/** Maps each fragment's name to its selection set. */
export function fragmentsOf({ definitions }: DocumentNode): Map<string, SelectionSetNode> {
  const fragments = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  return new Map(fragments.map(({ name, selectionSet }) => [name.value, selectionSet]));
}
