import type { ApolloLink } from '@apollo/client';

export function hasErrorCode({ errors }: ApolloLink.Result, ...codes: string[]): boolean {
  return errors?.some(({ extensions }) => codes.includes(String(extensions?.code))) ?? false;
}
