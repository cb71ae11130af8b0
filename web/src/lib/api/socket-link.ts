import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createSocket } from './socket';

export const socketLink = new GraphQLWsLink(createSocket());
