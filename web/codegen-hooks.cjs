// A GraphQL Code Generator plugin that gives each query and mutation a typed hook.
// Subscriptions get none, because they all go through useLiveSubscription.
// The official typescript-react-apollo plugin does not type-check against Apollo Client 4.

/** @param {import('graphql').OperationDefinitionNode} definition */
function hookFor({ operation, name, variableDefinitions = [] }) {
  const kind = operation.charAt(0).toUpperCase() + operation.slice(1);
  const result = `${name?.value}${kind}`;
  const types = `${result}, ${result}Variables`;
  const needsVariables = variableDefinitions.some(
    ({ type, defaultValue }) => type.kind === 'NonNullType' && !defaultValue,
  );

  const parameter = needsVariables && operation !== 'mutation' ? 'options' : 'options?';
  const allOptions = `Apollo.use${kind}.Options<${types}>`;
  // With returnPartialData among the options, `data` would silently be typed as partial.
  const options = operation === 'query' ? `Omit<${allOptions}, 'returnPartialData'>` : allOptions;

  return `export function use${result}(${parameter}: ${options}) {
  return Apollo.use${kind}(${name?.value}Document, options);
}`;
}

/** @type {import('@graphql-codegen/plugin-helpers').PluginFunction} */
exports.plugin = (_schema, files) => {
  const hooks = files
    .flatMap((file) => file.document?.definitions ?? [])
    .filter((definition) => definition.kind === 'OperationDefinition')
    .filter((definition) => definition.operation !== 'subscription')
    .map(hookFor);
  return {
    prepend: hooks.length > 0 ? ["import * as Apollo from '@apollo/client/react';"] : [],
    content: hooks.join('\n'),
  };
};
