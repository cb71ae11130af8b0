import { TypeInfo, visit, visitWithTypeInfo, type DocumentNode, type GraphQLSchema } from 'graphql';
import { Extensions } from 'type-graphql';

/**
 * Marks a field that can differ between two users who have no part in the thing that they watch.
 * A subscription that selects one is worked out for each of them, and not once for all.
 */
export function Personal(): MethodDecorator {
  return Extensions({ isPersonal: true });
}

export function selectsPersonalFields(schema: GraphQLSchema, document: DocumentNode): boolean {
  const types = new TypeInfo(schema);
  let hasFoundOne = false;
  const visitor = {
    Field(): void {
      if (types.getFieldDef()?.extensions.isPersonal) hasFoundOne = true;
    },
  };
  visit(document, visitWithTypeInfo(types, visitor));
  return hasFoundOne;
}
