import type { ColumnName, Subject } from '../../../../../rules/bulk-queries';
import {
  blankQuery,
  writeQuery,
  type Filter,
  type QueryState,
} from '../../../../../rules/query-state';
import { urls } from '../../../lib/navigation/urls';

export type Row = { id: string } & Partial<Record<ColumnName, unknown>>;

export function linkToQuery(query: QueryState): string {
  return urls.admin.queryWith(writeQuery(query));
}

export function linkToRows(subject: Subject, filter: Filter): string {
  const isDated = subject === 'seats' || subject === 'gameSessions';
  return linkToQuery({
    ...blankQuery(subject),
    filter,
    ...(isDated && { orderBy: 'scheduledAt' }),
  });
}

type Link = [idColumn: ColumnName, href: (id: string) => string];

const member = (idColumn: ColumnName): Link => [idColumn, urls.admin.member];

/** Links a count to the rows of another subject whose `idColumn` holds this row's id. */
function counted(subject: Subject, idColumn: ColumnName, filter: Filter = {}): Link {
  return ['id', (id) => linkToRows(subject, { [idColumn]: [id], ...filter })];
}

const LINKS: { [Of in Subject]: Partial<Record<ColumnName<Of>, Link>> } = {
  users: {
    displayName: member('id'),
    characterCount: counted('characters', 'ownerId'),
    hostedCount: counted('gameSessions', 'gameMasterId'),
    cancelledCount: counted('gameSessions', 'gameMasterId', { status: ['CANCELLED'] }),
    seatCount: counted('seats', 'playerId'),
    attendedCount: counted('seats', 'playerId', { hasPlayed: true }),
    noShowCount: counted('seats', 'playerId', { isNoShow: true }),
  },
  characters: {
    name: ['id', urls.character],
    ownerName: member('ownerId'),
    seatCount: counted('seats', 'characterId'),
  },
  gameSessions: {
    title: ['id', urls.session],
    campaignId: ['campaignId', urls.campaign],
    gameMasterName: member('gameMasterId'),
    seatsTaken: counted('seats', 'gameSessionId'),
    freeSeats: ['id', urls.session],
    waitlistLength: ['id', urls.session],
  },
  campaigns: {
    name: ['id', urls.campaign],
    gameMasterName: member('gameMasterId'),
    memberCount: ['id', (id) => urls.campaign(id, 'party')],
    sessionCount: counted('gameSessions', 'campaignId'),
  },
  seats: {
    playerName: member('playerId'),
    characterName: ['characterId', urls.character],
    sessionTitle: ['gameSessionId', urls.session],
    gameMasterName: member('gameMasterId'),
  },
};

/** Returns where a name or a count leads. A count of 0 and a deleted record lead nowhere. */
export function linkOfCell(subject: Subject, column: ColumnName, row: Row): string | undefined {
  const links: Partial<Record<ColumnName, Link>> = LINKS[subject];
  const [idColumn, href] = links[column] ?? [];
  const id = idColumn && row[idColumn];
  return typeof id === 'string' && row[column] !== 0 ? href?.(id) : undefined;
}
