import type { ApolloLink } from '@apollo/client';

export function addHeader(operation: ApolloLink.Operation, name: string, value: string): void {
  const headers = operation.getContext().headers as Record<string, string> | undefined;
  operation.setContext({ headers: { ...headers, [name]: value } });
}
